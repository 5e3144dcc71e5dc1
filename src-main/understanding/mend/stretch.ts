// What the steps that put spans right have in common.
import type { Subject } from '#main/tools/said.ts';
import type { Today } from '#shared/dates/index.ts';
import { anyWord, isWord, type Kind } from '#shared/language/index.ts';
import type { Part, Span } from '../reading.ts';

export type Stretch = Pick<Span, 'start' | 'end'>;

export interface Word extends Stretch {
  word: string;
}

/** An event that is to come, in the household's time. */
export interface Dated {
  title: string;
  date: string;
  time: string | null;
  endTime: string | null;
}

/** The household, as far as it tells what some words are. */
export interface Known {
  today: Today;
  members: string[];
  lists: string[];
  titles: string[];
  events: Dated[];
}

/** What the part before was about, or else the turn before. */
export interface Before {
  subject?: Subject;
  day?: string;
  /** The words for a later week that an earlier part of the request was about. */
  week?: string;
  action?: string;
  who?: string;
}

export type Step = (part: Part, known: Known, before: Before) => Span[];

export const WORD = /\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}'’])+/gu;

/** An article, a preposition or the like. */
export const saysNothing = isWord(({ names }) => [names.articles, names.small].join());

/** A text's words, or whatever else the pattern matches. */
export function wordsIn(text: string, pattern = WORD): Word[] {
  return [...text.matchAll(pattern)].map(({ 0: word, index }) => ({
    word,
    start: index,
    end: index + word.length,
  }));
}

/** Makes a function that finds the phrases of a kind in a text. */
export function finderOf(kind: Kind): (text: string) => Word[] {
  const pattern = new RegExp(anyWord(kind), 'giu');
  return (text) => wordsIn(text, pattern);
}

export function overlap(one: Stretch, other: Stretch): boolean {
  return one.start < other.end && other.start < one.end;
}

export function isUnmarked(stretch: Stretch, spans: Span[]): boolean {
  return !spans.some((span) => overlap(span, stretch));
}

export function isThing({ role }: Span): boolean {
  return role === 'what';
}

/** A span without a stretch at either end of it. There is none if nothing is left. */
export function without(span: Span, cut: Stretch, text: string): Span[] {
  if (!overlap(span, cut)) return [span];
  const [start, end] = cut.start > span.start ? [span.start, cut.start] : [cut.end, span.end];
  const [, before = '', kept = ''] =
    /^([\s,]*)(.*?)[\s,]*$/.exec(text.slice(start, Math.max(start, end))) ?? [];
  return kept ? [{ ...span, start: start + before.length, end: start + before.length + kept.length }] : [];
}

/** The spans with one more, which takes its words from any that had them. */
export function including({ text, spans }: Pick<Part, 'text' | 'spans'>, added: Span): Span[] {
  return [...spans.flatMap((span) => without(span, added, text)), added].sort((a, b) => a.start - b.start);
}

export function actionOf({ odds }: Pick<Part, 'odds'>): string {
  return odds[0]?.[0] ?? '';
}

export function textOf({ text }: Pick<Part, 'text'>, { start, end, means }: Span): string {
  return means ?? text.slice(start, end);
}
