import type { Phrases } from './phrases.ts';

export interface ChoreWords {
  /** Who is to do it. */
  speaker: Phrases;
  speakers: Phrases;
  /** In a question about chores, these ask for the speaker's alone. */
  own: Phrases;
  nobody: Phrases;
  everyone: Phrases;
  /** Between the names of those who take turns, and before them. */
  then: Phrases;
  for: Phrases;
  noDate: Phrases;
}

export interface RuleWords {
  /** Words for a rule itself, which do not say which one. */
  kind: Phrases;
  /** What comes before the thing to do, and is no part of it. */
  opening: Phrases;
  /** Asks for a notification, and joins that to its text. */
  remind: Phrases;
  remindOf?: Phrases;
  /** Opens the clause that names an event, and closes it. */
  whenever: Phrases;
  closing?: Phrases;
  /** Words of that clause that set no condition. */
  small: Phrases;
  /** What an event is about, and what happens to it. */
  things: Record<'recipe' | 'meal' | 'chore' | 'event' | 'item' | 'request', Phrases>;
  deeds: Record<'added' | 'planned' | 'done' | 'bought' | 'failed' | 'answered', Phrases>;
  /** A template is meant when a phrase of each of its lists is found. */
  templates: Record<'briefing' | 'fillMenu' | 'shoppingReminder' | 'ingredients', Phrases[]>;
  /** Shows that the shopping list is to be changed, and not shown. */
  changesList?: Phrases;
}
