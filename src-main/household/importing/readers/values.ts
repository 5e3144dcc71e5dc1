import { stripVTControlCharacters } from 'node:util';
import { fold } from '#shared/fold.ts';
import { servingsIn } from '#shared/ingredients/index.ts';
import { meaningsOf } from '#shared/units/index.ts';

/** Other programs' JSON is read forgivingly: a value of the wrong kind counts as missing. */
export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {};
}

export function listOf(value: unknown): unknown[] {
  return [value].flat(Infinity).filter((each) => each !== null && each !== undefined);
}

/** A string, a number, the first of a list, or the name of a thing. */
export function textOf(value: unknown): string {
  const [first] = listOf(value);
  if (isFields(first)) return textOf(first['@value'] ?? first.name ?? first.text);
  return typeof first === 'string' || typeof first === 'number'
    ? String(first).replace(/\r\n?/g, '\n').trim()
    : '';
}

export function oneLine(text: string): string {
  return stripVTControlCharacters(text)
    .normalize()
    .replace(/[\s\p{Cc}\u200b]+/gu, ' ')
    .trim();
}

export function paragraphs(...texts: string[]): string {
  return texts.filter(Boolean).join('\n\n');
}

export function tagsOf(names: string[]): string[] {
  const tags = names.map(oneLine).filter(Boolean);
  return [...new Map(tags.map((tag) => [fold(tag), tag])).values()];
}

const NUMBER = String.raw`\d{1,6}(?:[.,]\d{1,6})?`;
const DURATION_PART = new RegExp(
  String.raw`(?:(\d{1,3}) (?=\d/))?(\d/[1-9]|${NUMBER})(?: ?(?:-|–|to|a) ?${NUMBER})? ?(\p{L}*)`,
  'gu',
);
const MINUTES_IN = { second: 1 / 60, minute: 1, hour: 60, day: 1440 };
const TIME_UNITS = new Map([...meaningsOf(({ time }) => time)].map(([word, unit]) => [fold(word), unit]));

function numberOf(written: string): number {
  const [above = '', below = '1'] = written.replace(',', '.').split('/');
  return Number(above) / Number(below);
}

/** `PT1H30M`, `1 hour 30 mins`, `1,5 h`, `1:30` or `90`. A range gives its lower end. */
export function minutesOf(value: unknown): number | null {
  const text = fold(textOf(value).slice(0, 100).replace(/[¼-¾]/g, ' $&'))
    .replace('⁄', '/')
    .replace(/(?<=\dd)t/, '')
    .replace(/^(\d+):(\d\d)\b.*/, '$1h $2');
  let minutes = 0;
  for (const [, whole = 0, amount = '', unit = ''] of text.matchAll(DURATION_PART))
    minutes += (Number(whole) + numberOf(amount)) * MINUTES_IN[TIME_UNITS.get(unit) ?? 'minute'];
  return Math.round(minutes) || null;
}

/** From `4`, `Serves 4-6` or `["4", "4 bowls"]`. Sites give the bare number beside the words, which may say that it is cups. */
export function servingsOf(value: unknown): number | null {
  const written = listOf(value).map((each) => textOf(fieldsOf(each).value ?? each));
  const fullest = written.filter((text) => !written.some((other) => other.startsWith(`${text} `)));
  return fullest.map(servingsIn).find((count) => count !== null) ?? null;
}

/** The bytes of base64 text, bare or in a `data:` address. */
export function embeddedPictures(values: unknown[]): Uint8Array[] {
  return values
    .map((value) => Buffer.from(textOf(value).replace(/^data:[^,]*,/, ''), 'base64'))
    .filter((bytes) => bytes.length > 0);
}
