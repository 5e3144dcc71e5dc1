import type { Message } from '#main/models/index.ts';
import { whenPhrases, type Today } from '#shared/dates/index.ts';
import { HearthError } from '#shared/errors.ts';
import { nameKey, parseAmount, stemOf } from '#shared/ingredients/index.ts';
import { holdsWord, isWord } from '#shared/language/index.ts';
import { isMeasure, toNumber, unitNamed } from '#shared/units/index.ts';

const TOKEN = /\d+(?:[.,]\d+)?|\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{M}])+/gu;
/** A model that can work out a date or time writes it so. The request would not hold those digits. */
const WORKED_OUT = /\d{4}-\d\d-\d\d(?:T[\d:.+Z-]+)?|\b\d{1,2}:\d\d\b/g;
/** Number words are looked for in this much of the user's latest messages. */
const SPOKEN_TOKENS = 500;
/** Days and times are looked for in this much of the latest messages. */
const [DATED_MESSAGES, DATED_CHARACTERS] = [8, 2000];

export const isSmallWord = isWord(({ names }) => [names.articles, names.small].join());
const namesDozens = holdsWord(({ names }) => names.dozen);

function tokensOf(text: string): string[] {
  return text.normalize().toLowerCase().match(TOKEN) ?? [];
}

/** Equal for two ways of writing one word, number or unit of measure. Amounts start with `#`. */
function keyOf(token: string): string {
  if (/^\d/.test(token)) return `#${Number(token.replace(',', '.'))}`;
  const unit = unitNamed(token);
  return unit && isMeasure(unit) ? `#${unit}` : nameKey(token);
}

/** "Two", "half a", "a dozen" and "1 ½" as the numbers that a model may write for them. */
function spokenNumbers(text: string): string[] {
  const words = (text.match(/\p{sc=Han}|[^\s\p{sc=Han}]+/gu) ?? []).slice(-SPOKEN_TOKENS);
  const phrases = words.flatMap((_, at) => [1, 2, 3].map((length) => words.slice(at, at + length).join(' ')));
  return phrases.flatMap((phrase) => {
    const amount = parseAmount(phrase) ?? parseAmount(`${phrase} g`);
    if (!amount) return [];
    const value = toNumber(amount.quantity);
    return namesDozens(phrase) ? [`#${value}`, `#${value * 12}`] : `#${value}`;
  });
}

/** The text and numbers among a call's arguments. Choices from a fixed list are no names, and are left out. */
function valuesOf(args: unknown, choices: Set<unknown>): string[] {
  if (typeof args === 'object' && args !== null)
    return Object.values(args).flatMap((value) => valuesOf(value, choices));
  return (typeof args === 'string' || typeof args === 'number') && !choices.has(args) ? [String(args)] : [];
}

function choicesOf(schema: unknown): unknown[] {
  if (typeof schema !== 'object' || schema === null) return [];
  return Object.entries(schema).flatMap(([key, value]) =>
    key === 'enum' && Array.isArray(value) ? (value as unknown[]) : choicesOf(value),
  );
}

/** How much of a value is found in the conversation. With `most`, every amount is, and half the other words. */
export type Support = 'all' | 'most' | 'some' | 'none';

/** Judges values by a conversation and its tools' results. An error that repeats an invention is no ground for it. */
export function groundsIn(conversation: Message[]): (value: string) => Support {
  const sources = conversation.filter(
    ({ role, text }) => role !== 'tool' || !/^(Failed|Refused)\. /.test(text),
  );
  const said = sources.filter(({ role }) => role === 'user').map(({ text }) => text);
  const tokens = [...new Set(sources.flatMap(({ text }) => tokensOf(text)))];
  const known = new Set([
    ...tokens.map(keyOf),
    ...tokens.map(stemOf),
    ...spokenNumbers(said.join(' ')),
    '#1',
  ]);

  return (value) => {
    const written = tokensOf(value.replace(WORKED_OUT, ' '));
    const telling = written.filter(
      (token, at) => !isSmallWord(token) || (token === 'l' && /\d/.test(written[at - 1] ?? '')),
    );
    const missing = telling.filter((token) => !known.has(keyOf(token)) && !known.has(stemOf(token)));
    if (missing.length === 0) return 'all';
    if (missing.length === telling.length) return 'none';
    const isAmount = (token: string): boolean => keyOf(token).startsWith('#');
    const words = telling.filter((token) => !isAmount(token));
    return missing.some(isAmount) || 2 * missing.length > words.length ? 'some' : 'most';
  };
}

/** Whether anything in a conversation speaks of a day or a time, from which a model could work one out. */
function speaksOfTime(conversation: Message[], today: Today): boolean {
  try {
    return conversation.some(({ text }) => whenPhrases(text.slice(-DATED_CHARACTERS), today).length > 0);
  } catch (error) {
    return error instanceof HearthError;
  }
}

/** The first argument that is mostly invented, or null. "Dentist appointment" from "the dentist" is not. */
export function invented(
  args: unknown,
  schema: unknown,
  conversation: Message[],
  today: Today,
): string | null {
  const grounds = groundsIn(conversation);
  const isMadeUpDate = (value: string): boolean =>
    value.search(WORKED_OUT) >= 0 && !speaksOfTime(conversation.slice(-DATED_MESSAGES), today);
  const values = valuesOf(args, new Set(choicesOf(schema)));
  return values.find((value) => ['some', 'none'].includes(grounds(value)) || isMadeUpDate(value)) ?? null;
}
