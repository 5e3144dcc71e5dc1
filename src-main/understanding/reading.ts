import type { Role } from '#main/tools/said.ts';

export type Mood = 'question' | 'order' | 'remark';

/** Where some words lie in a part's text. */
export interface Span {
  role: Role;
  start: number;
  end: number;
  /** What the words stand for, where code has worked that out: a date for "the day after". */
  means?: string;
}

/** One thing that a request asks or says. */
export interface Part {
  text: string;
  /** The chance of each action that has any to speak of, likeliest first. */
  odds: [action: string, chance: number][];
  moods: Record<Mood, number>;
  spans: Span[];
  /** The chance that the least certain of its words is in the right part and the right span. */
  certainty: number;
  /** The chance that it leans on the turn before. */
  follows: number;
}

export interface Reading {
  parts: [Part, ...Part[]];
  /** False for a long request, of which only the ends were read. */
  whole: boolean;
}

export interface ToRead {
  text: string;
  /** Who took the turn before, and the last tool that they called. */
  previous?: { agent: string; tool?: string };
}
