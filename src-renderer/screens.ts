import {
  BookOpen,
  Brain,
  CalendarDays,
  FileSearch,
  History,
  ListChecks,
  type LucideIcon,
  Refrigerator,
  Settings,
  ShoppingBasket,
  Sun,
  Users,
  UtensilsCrossed,
  Workflow,
} from 'lucide-react';
import type { ComponentType } from 'react';
import type { AgentSummary } from '#shared/commands/agents.ts';
import type { TextKey } from '#shared/text.ts';
import { lazyPart } from './core/lazy-part.ts';
import { Home } from './today/home.tsx';

export interface ScreenEntry {
  id: string;
  icon: LucideIcon;
  label: TextKey;
  /** `household` is above the conversations in the sidebar, `system` below them. */
  section: 'household' | 'system';
  /** Switching this agent off hides the screen. */
  agent?: string;
  /** `lazyPart(() => import('./menu/menu-screen.tsx'), 'MenuScreen')`, to keep it out of start-up. */
  view: ComponentType;
}

/** Every screen but the chat, in the sidebar's order. */
export const screens: ScreenEntry[] = [
  {
    id: 'today',
    icon: Sun,
    label: 'today.title',
    section: 'household',
    view: Home,
  },
  {
    id: 'recipes',
    icon: BookOpen,
    label: 'recipes.title',
    section: 'household',
    agent: 'recipes',
    view: lazyPart(() => import('./recipes/recipes-screen.tsx'), 'RecipesScreen'),
  },
  {
    id: 'menu',
    icon: UtensilsCrossed,
    label: 'menu.title',
    section: 'household',
    agent: 'menu',
    view: lazyPart(() => import('./menu/menu-screen.tsx'), 'MenuScreen'),
  },
  {
    id: 'shopping',
    icon: ShoppingBasket,
    label: 'shopping.title',
    section: 'household',
    agent: 'shopping',
    view: lazyPart(() => import('./shopping/shopping-screen.tsx'), 'ShoppingScreen'),
  },
  {
    id: 'pantry',
    icon: Refrigerator,
    label: 'pantry.title',
    section: 'household',
    agent: 'shopping',
    view: lazyPart(() => import('./pantry/pantry-screen.tsx'), 'PantryScreen'),
  },
  {
    id: 'calendar',
    icon: CalendarDays,
    label: 'calendar.title',
    section: 'household',
    agent: 'calendar',
    view: lazyPart(() => import('./calendar/calendar-screen.tsx'), 'CalendarScreen'),
  },
  {
    id: 'chores',
    icon: ListChecks,
    label: 'chores.title',
    section: 'household',
    agent: 'chores',
    view: lazyPart(() => import('./chores/chores-screen.tsx'), 'ChoresScreen'),
  },
  {
    id: 'members',
    icon: Users,
    label: 'members.title',
    section: 'household',
    view: lazyPart(() => import('./members/members-screen.tsx'), 'MembersScreen'),
  },
  {
    id: 'knowledge',
    icon: FileSearch,
    label: 'knowledge.title',
    section: 'system',
    agent: 'search',
    view: lazyPart(() => import('./knowledge/knowledge-screen.tsx'), 'KnowledgeScreen'),
  },
  {
    id: 'memory',
    icon: Brain,
    label: 'memory.title',
    section: 'system',
    agent: 'memory',
    view: lazyPart(() => import('./memory/memory-screen.tsx'), 'MemoryScreen'),
  },
  {
    id: 'automation',
    icon: Workflow,
    label: 'automation.title',
    section: 'system',
    agent: 'automation',
    view: lazyPart(() => import('./automation/automation-screen.tsx'), 'AutomationScreen'),
  },
  {
    id: 'activity',
    icon: History,
    label: 'activity.title',
    section: 'system',
    view: lazyPart(() => import('./activity/activity-screen.tsx'), 'ActivityScreen'),
  },
  {
    id: 'settings',
    icon: Settings,
    label: 'settings.title',
    section: 'system',
    view: lazyPart(() => import('./settings/settings-screen.tsx'), 'SettingsScreen'),
  },
];

/** The screens whose agents are not switched off. */
export function screensFor(agents: AgentSummary[]): ScreenEntry[] {
  return screens.filter((entry) => !agents.some(({ id, enabled }) => id === entry.agent && !enabled));
}
