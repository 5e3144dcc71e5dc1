import { useEffect, useState } from 'react';
import type { AgentSummary } from '#shared/commands/agents.ts';
import type { Conversation } from '#shared/commands/chat.ts';
import { messageOf } from '#shared/errors.ts';
import { t } from '#shared/text.ts';
import { call } from '../core/index.ts';
import { screensFor } from '../screens.ts';
import {
  actionEntries,
  agentEntries,
  askEntry,
  choreEntry,
  conversationEntry,
  eventEntry,
  memberEntry,
  recipeEntry,
  screenEntries,
  sectionEntries,
  settingEntries,
  type Entry,
} from './entries.ts';
import { matching } from './matching.ts';

export interface Sources {
  agents: AgentSummary[];
  conversations: Conversation[];
}

interface Group {
  title: string;
  entries: Entry[];
}

interface Found {
  query: string;
  groups: Group[];
  error?: string;
}

const MOST_OF_A_KIND = 6;
const RECENT = 3;

/** `shown` has the ids of the screens that are not switched off. */
async function search(query: string, shown: string[]): Promise<Found> {
  try {
    const [today, members, page, events, chores, conversations] = await Promise.all([
      call('household.today', {}),
      call('members.list', {}),
      shown.includes('recipes') ? call('recipes.search', { query, limit: MOST_OF_A_KIND }) : null,
      shown.includes('calendar') ? call('calendar.search', { text: query }) : [],
      shown.includes('chores') ? call('chores.list', {}) : [],
      call('conversations.search', { query }),
    ]);
    const groups = [
      { title: t('members.title'), entries: matching(members.map(memberEntry), query) },
      { title: t('recipes.title'), entries: page?.recipes.map(recipeEntry) ?? [] },
      { title: t('calendar.title'), entries: events.map((event) => eventEntry(event, today)) },
      {
        title: t('chores.title'),
        entries: matching(
          chores.map((chore) => choreEntry(chore, today)),
          query,
        ),
      },
      { title: t('chat.conversations.heading'), entries: conversations.map(conversationEntry) },
    ];
    return {
      query,
      groups: groups.map(({ title, entries }) => ({ title, entries: entries.slice(0, MOST_OF_A_KIND) })),
    };
  } catch (error) {
    return { query, groups: [], error: messageOf(error) };
  }
}

/** What a query finds. Stored things come a moment later, so they go under the rest, and move none of it. */
export function useResults(
  query: string,
  { agents, conversations }: Sources,
): { groups: Group[]; searching: boolean; error?: string } {
  const [found, setFound] = useState<Found>({ query: '', groups: [] });
  const shown = screensFor(agents)
    .map(({ id }) => id)
    .join(' ');

  useEffect(() => {
    if (!query) return undefined;
    let wanted = true;
    void search(query, shown.split(' ')).then((results) => wanted && setFound(results));
    return () => {
      wanted = false;
    };
  }, [query, shown]);

  const running = conversations.some((conversation) => conversation.running);
  const actions = actionEntries(agents, running);
  const places = screenEntries(agents);
  const groups: Group[] = query
    ? [
        { title: t('palette.group.places'), entries: matching([...places, ...sectionEntries()], query) },
        { title: t('palette.group.actions'), entries: matching(actions, query) },
        { title: t('settings.title'), entries: matching(settingEntries(), query) },
        { title: t('settings.agents.title'), entries: matching(agentEntries(agents), query) },
        ...found.groups,
        { title: t('palette.group.ask'), entries: [askEntry(query)] },
      ]
    : [
        { title: t('palette.group.recent'), entries: conversations.slice(0, RECENT).map(conversationEntry) },
        { title: t('palette.group.places'), entries: places },
        { title: t('palette.group.actions'), entries: actions },
      ];
  return {
    groups: groups.filter(({ entries }) => entries.length > 0),
    searching: query !== '' && found.query !== query,
    error: query ? found.error : undefined,
  };
}
