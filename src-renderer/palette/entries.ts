import {
  BookOpen,
  Bot,
  CalendarDays,
  FolderOpen,
  Import,
  ListChecks,
  MessageSquare,
  Monitor,
  Moon,
  Plus,
  Settings,
  Square,
  SquarePen,
  Sun,
  User,
  type LucideIcon,
} from 'lucide-react';
import { daysOf, formatWhen, type Occurrence } from '#shared/calendar.ts';
import { type Chore, formatDue } from '#shared/chores.ts';
import type { AgentSummary } from '#shared/commands/agents.ts';
import type { Conversation, ConversationMatch } from '#shared/commands/chat.ts';
import type { Today } from '#shared/dates/index.ts';
import type { Member } from '#shared/members.ts';
import type { RecipeSummary } from '#shared/recipes.ts';
import { allergyName } from '#shared/safety.ts';
import { t } from '#shared/text.ts';
import { editAgent } from '../agent-editor/places.ts';
import { showDay } from '../calendar/place.ts';
import { draftOf, NEW_CHAT, setDraft } from '../chat/drafts.ts';
import { attempt, navigate } from '../core/index.ts';
import { chooseFiles } from '../importing/file-kinds.ts';
import { openEditor, openRecipe } from '../recipes/places.ts';
import { screensFor } from '../screens.ts';
import { save } from '../settings/save.ts';
import { sections } from '../settings/sections.ts';

export interface Entry {
  id: string;
  icon: LucideIcon;
  label: string;
  /** Shown beside the label. */
  detail?: string;
  /** Other words that find it. */
  keywords?: string;
  run: () => unknown;
}

const THEMES = [
  ['light', Sun],
  ['dark', Moon],
  ['system', Monitor],
] as const;

export function screenEntries(agents: AgentSummary[]): Entry[] {
  return screensFor(agents).map(({ id, icon, label }) => ({
    id: `screen ${id}`,
    icon,
    label: t(label),
    run: () => navigate(id),
  }));
}

export function sectionEntries(): Entry[] {
  return sections.map(({ id, label }) => ({
    id: `section ${id}`,
    icon: Settings,
    label: t(label),
    detail: t('settings.title'),
    keywords: t('settings.title'),
    run: () => navigate('settings', { section: id }),
  }));
}

export function settingEntries(): Entry[] {
  return sections.flatMap(({ id, label, settings = [] }) =>
    settings.map((key) => ({
      id: `setting ${key}`,
      icon: Settings,
      label: t(key),
      detail: t(label),
      run: () => navigate('settings', { section: id, setting: t(key) }),
    })),
  );
}

export function actionEntries(agents: AgentSummary[], running: boolean): Entry[] {
  const hasRecipes = screensFor(agents).some(({ id }) => id === 'recipes');
  const actions: (Omit<Entry, 'id'> | false)[] = [
    running && { icon: Square, label: t('palette.action.stop'), run: () => attempt('chat.stop', {}) },
    { icon: SquarePen, label: t('common.newChat'), run: () => navigate('chat') },
    hasRecipes && { icon: Plus, label: t('palette.action.newRecipe'), run: () => openEditor('new') },
    { icon: Import, label: t('palette.action.import'), run: chooseFiles },
    { icon: Plus, label: t('agentEditor.new'), run: () => editAgent({}) },
    ...THEMES.map(([theme, icon]) => ({
      icon,
      label: t(`palette.action.${theme}`),
      keywords: t('palette.action.themeKeywords'),
      run: () => save(['desktop', 'theme'], theme),
    })),
    {
      icon: FolderOpen,
      label: t('palette.action.dataFolder'),
      run: () => attempt('desktop.showDataFolder', {}),
    },
  ];
  return actions.filter((action) => action !== false).map((action) => ({ ...action, id: action.label }));
}

export function agentEntries(agents: AgentSummary[]): Entry[] {
  return agents
    .filter(({ enabled }) => enabled)
    .map(({ id, name, description }) => ({
      id: `agent ${id}`,
      icon: Bot,
      label: t('palette.askAgent', { name }),
      detail: description,
      keywords: id,
      run() {
        setDraft(NEW_CHAT, { agent: id });
        navigate('chat');
      },
    }));
}

export function conversationEntry({ id, title, found }: Conversation & Partial<ConversationMatch>): Entry {
  return {
    id: `conversation ${id}`,
    icon: MessageSquare,
    label: title,
    detail: found?.excerpt === title ? undefined : found?.excerpt,
    run: () => navigate('chat', { conversationId: id, runId: found?.runId }),
  };
}

export function recipeEntry({ id, title }: RecipeSummary): Entry {
  return { id: `recipe ${id}`, icon: BookOpen, label: title, run: () => openRecipe(id) };
}

export function eventEntry(event: Occurrence, today: Today): Entry {
  return {
    id: `event ${event.eventId}`,
    icon: CalendarDays,
    label: event.title,
    detail: formatWhen(event, today),
    run: () => showDay(daysOf(event).first),
  };
}

export function choreEntry(chore: Chore, today: Today): Entry {
  return {
    id: `chore ${chore.id}`,
    icon: ListChecks,
    label: chore.title,
    detail: formatDue(chore, today),
    keywords: chore.note,
    run: () => navigate('chores', { open: String(chore.id) }),
  };
}

export function memberEntry({ id, name, allergies, diet }: Member): Entry {
  const needs = [
    ...(diet ? [t(`members.diets.${diet}`)] : []),
    ...allergies.map((each) => allergyName(each)),
  ].join(', ');
  return {
    id: `member ${id}`,
    icon: User,
    label: name,
    detail: needs,
    keywords: needs,
    run: () => navigate('members', { open: String(id) }),
  };
}

/** Moves the words to a new chat, after any draft that is there, and sends nothing. */
export function askEntry(text: string): Entry {
  return {
    id: 'ask',
    icon: SquarePen,
    label: t('palette.ask', { text }),
    run() {
      setDraft(NEW_CHAT, { text: [draftOf(NEW_CHAT).text, text].filter(Boolean).join('\n') });
      navigate('chat');
    },
  };
}
