import type { Language } from '../languages.ts';
import { AISLES } from '../shopping.ts';
import { type Content, CONTENTS, isContent } from './diets.ts';
import { type Food, type Form, FORMS, MEASURES } from './food.ts';

const COLUMNS = ['en', 'es', 'ca', 'vi', 'zh'] as const satisfies Language[];
const KINDS = ['plain', 'ready', 'dish', 'cut', 'goods'] as const;

const SHORTHANDS: Record<string, readonly Content[]> = {
  anything: CONTENTS,
  anymeat: ['meat', 'pork', 'beef'],
  anynuts: ['nuts', 'peanuts'],
  shellfish: ['crustaceans', 'molluscs'],
};

export interface Row {
  food: Food;
  /** Every name, by language. */
  names: Record<Language, string[]>;
  /** The row stands for this form of the first food that it is `from`. */
  form?: Form;
}

/**
 * Reads a table of the catalogue. A row is `English | Spanish | Catalan | Vietnamese | Chinese | facts`. A cell has
 * names between commas, and the first is the one to show. `{red/green/} lentils` is three names.
 * A line that starts with `#` has facts for the rows under it.
 *
 * A fact is an aisle (`@dairy`), a kind, a way to buy, `fresh` or `keeps`, a content (`milk`), a possible content (`?nuts`), a food
 * that it is from (`<tomato`), a form of that food (`tinned`), a weight for one (`120g`) or a density (`0.6g/ml`).
 */
export function readTable(table: string): Row[] {
  let shared = '';
  return table.split('\n').flatMap((line) => {
    if (line.startsWith('#')) shared = line.slice(1);
    return line.includes('|') ? readRow(line.split('|'), shared) : [];
  });
}

function readRow(cells: string[], shared: string): Row {
  const byLanguage = <Value>(value: (cell: string) => Value): Record<Language, Value> =>
    Object.fromEntries(COLUMNS.map((code, index) => [code, value(cells[index]?.trim() ?? '')])) as Record<
      Language,
      Value
    >;
  const names = byLanguage((cell) => namesIn(cell)[0] ?? '');
  const row: Row = {
    names: byLanguage(namesIn),
    food: {
      id: names.en
        .normalize('NFD')
        .toLowerCase()
        .replace(/[\p{M}']/gu, '')
        .replaceAll(' ', '-'),
      names,
      aisle: 'other',
      fresh: false,
      bought: { by: 'pack' },
      kind: 'plain',
      contains: [],
      mayContain: [],
      from: [],
    },
  };
  for (const fact of `${cells[COLUMNS.length] ?? ''} ${shared}`.match(/\S+/g)?.reverse() ?? [])
    note(row, fact);
  return row;
}

function namesIn(cell: string): string[] {
  return cell.split(', ').flatMap(expanded);
}

function expanded(name: string): string[] {
  const [braces, choices = ''] = /\{(.*?)\}/.exec(name) ?? [];
  if (!braces) return [name.replace(/ +/g, ' ').trim()];
  return choices.split('/').flatMap((choice) => expanded(name.replace(braces, choice)));
}

function note(row: Row, fact: string): void {
  const { food } = row;
  if (among(AISLES, fact.slice(1)) && fact.startsWith('@')) food.aisle = fact.slice(1) as Food['aisle'];
  else if (among(KINDS, fact)) food.kind = fact;
  else if (among(MEASURES, fact)) food.bought.by = fact;
  else if (among(FORMS, fact)) row.form = fact;
  else if (fact === 'fresh' || fact === 'keeps') food.fresh = fact === 'fresh';
  else if (fact.startsWith('<')) food.from.unshift(fact.slice(1));
  else if (fact.startsWith('?')) food.mayContain.push(...contentsNamed(fact.slice(1)));
  else if (fact.endsWith('g/ml')) food.bought.gramsPerMillilitre = parseFloat(fact);
  else if (/^\d+g$/.test(fact)) food.bought.gramsEach = parseFloat(fact);
  else food.contains.push(...contentsNamed(fact));
}

export function contentsNamed(word: string): readonly Content[] {
  const contents = isContent(word) ? [word] : SHORTHANDS[word];
  if (!contents) throw new Error(`The food catalogue has an unknown fact: ${word}`);
  return contents;
}

function among<Word extends string>(words: readonly Word[], word: string): word is Word {
  return words.some((each) => each === word);
}
