import { type Language, LANGUAGES } from '../languages.ts';
import { language } from '../text.ts';
import { TABLES } from './catalogue/index.ts';
import { type Food, type Form, FORMS } from './food.ts';
import { readTable, type Row } from './table.ts';
import { WORDS } from './words/index.ts';

let rows: Row[] | undefined;
let byId: Map<string, Food> | undefined;

/** The catalogue is read on first use. A food contains all that the foods that it is from contain. */
export function allRows(): Row[] {
  if (rows) return rows;
  const read = TABLES.flatMap(readTable);
  const direct = new Map(read.map(({ food }) => [food.id, food]));
  const sourcesOf = ({ from }: Food): Food[] =>
    from.flatMap((id) => {
      const source = direct.get(id);
      if (!source) throw new Error(`The food catalogue has no ${id}`);
      return [source, ...sourcesOf(source)];
    });
  rows = read.map((row) => {
    const sources = sourcesOf(row.food);
    const contains = [...new Set([row.food, ...sources].flatMap((food) => food.contains))];
    const mayContain = [...new Set(row.food.mayContain)].filter((content) => !contains.includes(content));
    return {
      ...row,
      food: { ...row.food, contains, mayContain, from: [...new Set(sources.map(({ id }) => id))] },
    };
  });
  return rows;
}

export function allFoods(): Food[] {
  return allRows().map(({ food }) => food);
}

export function foodById(id: string): Food | undefined {
  byId ??= new Map(allFoods().map((food) => [food.id, food]));
  const form = FORMS.find((each) => id.startsWith(`${each}-`));
  const fresh = form && byId.get(id.slice(form.length + 1));
  return byId.get(id) ?? (fresh && inForm(fresh, form));
}

/** In the language of the interface. */
export function foodName({ names }: Food): string {
  return names[language()];
}

/** Tinned tomatoes for tomatoes. What keeps anyway, as pasta does, is the same food when it is called dried. */
export function inForm(food: Food, form: Form): Food {
  const listed = allRows().find((row) => row.form === form && row.food.from[0] === food.id);
  if (listed) return listed.food;
  if (!food.fresh && form !== 'frozen') return food;
  if (food.aisle === 'frozen' || (form !== 'frozen' && food.kind !== 'plain')) return food;
  const named = LANGUAGES.map((code) => [code, WORDS[code].forms[form].name.replace('*', food.names[code])]);
  const herb = form === 'dried' && food.bought.by === 'bunch';
  return {
    ...food,
    id: `${form}-${food.id}`,
    names: Object.fromEntries(named) as Record<Language, string>,
    aisle: form === 'frozen' ? 'frozen' : herb ? 'spices' : 'pantry',
    fresh: false,
    bought: { ...food.bought, by: herb ? 'pack' : 'weight' },
    from: [food.id, ...food.from],
  };
}
