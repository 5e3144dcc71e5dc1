// What Hearth knows of the reader's actions. training/README.md says what each one covers.
import type { Part } from './reading.ts';

/** An action or a tool belongs to the agent that its first word names, but for these. */
const AGENTS: Record<string, string> = {
  pantry: 'shopping',
  members: 'memory',
  knowledge: 'search',
  remark: 'chat',
  undo: 'chat',
};

/** One wish about different kinds of thing. Which is meant depends on what the household has by that name. */
const RIVALS = [
  [
    'shopping_remove',
    'calendar_delete',
    'chores_delete',
    'chores_skip',
    'menu_remove',
    'recipes_delete',
    'automation_delete',
    'memory_forget',
    'files_delete',
  ],
  ['shopping_change', 'calendar_change', 'chores_change', 'menu_move', 'automation_move'],
  ['shopping_tick', 'chores_done'],
  [
    'calendar_list',
    'chores_list',
    'chores_history',
    'menu_show',
    'recipes_show',
    'recipes_search',
    'memory_find',
  ],
];

/** Whichever of these is meant, any of them gives the user what they are after. */
const ALIKE = [
  ['shopping_add', 'pantry_out', 'pantry_low'],
  ['calendar_list', 'calendar_today', 'calendar_free'],
  ['recipes_search', 'recipes_cook'],
];

/** For each action that makes a thing, the one that changes such a thing. */
const CHANGES: Partial<Record<string, string>> = {
  calendar_add: 'calendar_change',
  chores_add: 'chores_change',
  menu_plan: 'menu_move',
};

export function changeOf(action: string): string | undefined {
  return CHANGES[action];
}

export function agentOf(action: string): string {
  const [subject = ''] = action.split('_');
  return AGENTS[subject] ?? subject;
}

export function rivalsOf(action: string): string[] {
  return RIVALS.find((rivals) => rivals.includes(action)) ?? [];
}

export function oddsOf({ odds }: Pick<Part, 'odds'>, isMeant: (action: string) => boolean): number {
  return odds.reduce((sum, [action, chance]) => sum + (isMeant(action) ? chance : 0), 0);
}

export function areAlike(action: string, other: string): boolean {
  return action === other || ALIKE.some((alike) => alike.includes(action) && alike.includes(other));
}
