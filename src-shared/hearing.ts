import type { AppEvent } from './app-events.ts';
import type { Guest, Identity } from './callers.ts';
import type { RunEvent } from './run-events.ts';

/** The topics whose changes each guest hears of. */
const TOPICS: Record<Guest, string[]> = {
  program: [],
  member: [
    ...['shopping', 'pantry', 'chores', 'menu', 'recipes', 'calendar', 'members'],
    ...['settings', 'agents', 'conversations', 'versions'],
  ],
  list: ['shopping'],
  stranger: [],
};

/** Prompts, and what was put into them, are for the owner's eyes. */
export function isForGuests({ type }: RunEvent): boolean {
  return type !== 'trace' && type !== 'briefing' && type !== 'session';
}

/** As much of an event as a caller may hear, if any. */
export function heardBy(identity: Identity, news: AppEvent): AppEvent | undefined {
  if (identity.role === 'owner') return news;
  if (news.type === 'changed') {
    const topics = news.topics.filter((topic) => TOPICS[identity.role].includes(topic));
    return topics.length > 0 ? { ...news, topics } : undefined;
  }
  const isOwn = (news.type === 'turn' || news.type === 'run') && news.caller === identity.reach.caller;
  return isOwn && (news.type === 'turn' || isForGuests(news.event)) ? news : undefined;
}
