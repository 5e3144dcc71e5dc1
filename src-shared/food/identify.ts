import { type Ingredient, parseIngredient } from '../ingredients/parse.ts';
import type { Aisle } from '../shopping.ts';
import type { Unit } from '../units/index.ts';
import type { Food } from './food.ts';
import { inForm } from './foods.ts';
import { foodsOfLine, scan } from './scan.ts';
import { WORDS } from './words/index.ts';

/** A name or a whole line, as text or already parsed. */
type Named = string | Pick<Ingredient, 'name' | 'amount'>;

interface Identity {
  food: Food;
  /** Hearth knows every word of the name. */
  known: boolean;
  /** The name is that food and no more: not garlic bread, gluten-free bread, or salt and pepper. */
  exact: boolean;
}

const TINS: (Unit | null | undefined)[] = ['tin', 'can'];

/** The food that a name or a line is, or is a kind of. None if the name has a word that Hearth does not know. */
export function foodOf(named: Named): Food | undefined {
  const identity = identify(named);
  return identity?.known ? identity.food : undefined;
}

/** As `foodOf`, but only when buying that food would do: "garlic bread" is bread, yet not exactly. */
export function exactFood(named: Named): Food | undefined {
  const identity = identify(named);
  return identity?.exact ? identity.food : undefined;
}

/** A guess will do here, so words that Hearth does not know are passed over. */
export function aisleOf(name: string, unit: Unit | null = null): Aisle {
  const food = identify({ name, amount: { quantity: '1', quantityMax: null, unit } })?.food;
  if (food) return unit === 'jar' && food.fresh ? 'pantry' : food.aisle;
  const form = scan(name, 'line')[0]?.phrases.find((phrase) => phrase.form)?.form;
  if (form === 'frozen') return 'frozen';
  return form || TINS.includes(unit) ? 'pantry' : 'other';
}

/** Every food that running text names, whatever else it says. */
export function foodsIn(text: string): Food[] {
  const phrases = scan(text, 'prose').flatMap((each) => each.phrases);
  return [...new Set(phrases.flatMap(({ food, twoFaced }) => (food && !twoFaced ? food : [])))];
}

function identify(named: Named): Identity | undefined {
  const { name, amount } = typeof named === 'string' ? parseIngredient(named) : named;
  const [{ phrases, language } = { phrases: [], language: 'en' as const }] = scan(name, 'line');
  const foods = foodsOfLine({ phrases, language });
  const first = foods.filter(({ clause }) => clause === foods[0]?.clause);
  const head = WORDS[language].namesLast ? first.at(-1) : first[0];
  if (!head) return undefined;
  const said = phrases.find(({ form, clause }) => form && clause === head.clause)?.form;
  const form = TINS.includes(amount?.unit) ? 'tinned' : said;
  const known = phrases.every((phrase) => phrase.known);
  return {
    food: form && head.food.kind !== 'goods' ? inForm(head.food, form) : head.food,
    known,
    exact:
      known &&
      phrases.every(
        ({ food, twoFaced, freeFrom }) =>
          !freeFrom && (!food || food === head.food || (twoFaced && food.kind !== 'cut')),
      ),
  };
}
