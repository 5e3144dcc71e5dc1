import Fraction from 'fraction.js';
import { type Bought, type Food, foodOf } from '#shared/food/index.ts';
import {
  type Amount,
  convertAmount,
  mergeAmounts,
  toNumber,
  type Unit,
  UNITS,
  type UnitSystem,
} from '#shared/units/index.ts';

/** What recipes need of one thing, all told. */
interface Need {
  grams: number;
  millilitres: number;
  count: number;
  /** Tins, slices and the like. */
  others: Amount[];
}

/** Up to four tablespoons, which the smallest pack covers. */
const A_LITTLE = 60;
const USUAL_GRAMS_PER_MILLILITRE = 0.6;
const CLOVES_IN_A_BULB = 10;
const GRAMS_IN_A_STICK_OF_BUTTER = 113;
const A_BUNCH = { pieces: 8, grams: 100, millilitres: 240 };

/** A cook's measures, in which nothing is sold. */
const BY_EYE: (Unit | null)[] = [
  ...(['pinch', 'dash', 'splash', 'drop', 'knob', 'handful', 'sprig', 'leaf', 'chunk', 'wedge'] as const),
  ...(['strip', 'glass', 'mug', 'shot', 'scoop', 'portion', 'recipe', 'centimetre', 'inch'] as const),
];
const PIECES_OF_A_BUNCH: (Unit | null)[] = ['stalk', 'stick', 'rib', 'spear'];

/** What to buy so as to have these amounts: in the household's units, and rounded up to what a shop sells. */
export function amountsToBuy(name: string, amounts: Amount[], units: UnitSystem): Amount[] {
  if (amounts.length === 0) return [];
  const food = foodOf({ name, amount: null });
  const need = totalNeed(amounts, food);
  const { grams, millilitres, count, others } = food ? asBought(need, food.bought) : need;
  return [
    ...(count > 0 ? [amountOf(roundedUp(count, 1), null)] : []),
    ...(grams > 0 ? [weightSold(grams, units)] : []),
    ...(millilitres > A_LITTLE ? [volumeSold(millilitres, units)] : []),
    ...mergeAmounts(others).map((amount) => whole(amount, units)),
  ];
}

/** Whether what is bought for these amounts outlasts the meal, as a jar of spice does. */
export function lastsManyMeals(name: string, amounts: Amount[]): boolean {
  const food = foodOf({ name, amount: null });
  if (food?.fresh) return false;
  const { grams, millilitres, count, others } = totalNeed(amounts, food);
  if (others.some(({ unit }) => unit !== 'bulb')) return false;
  return food?.bought.by === 'pack' || (count === 0 && grams + millilitres <= A_LITTLE);
}

function totalNeed(amounts: Amount[], food: Food | undefined): Need {
  const need: Need = { grams: 0, millilitres: 0, count: 0, others: [] };
  for (const amount of amounts) {
    const { unit } = amount;
    const most = toNumber(amount.quantityMax ?? amount.quantity);
    const { kind, size = '1' } = unit ? UNITS[unit] : {};
    if (kind === 'mass') need.grams += most * Number(size);
    else if (kind === 'volume') need.millilitres += most * Number(size);
    else if (unit === 'stick' && food?.id === 'butter') need.grams += most * GRAMS_IN_A_STICK_OF_BUTTER;
    else if (unit === 'clove') need.others.push(amountOf(most / CLOVES_IN_A_BULB, 'bulb'));
    else if (unit === 'head' && food?.id === 'garlic') need.others.push(amountOf(most, 'bulb'));
    else if (food?.bought.by === 'bunch' && PIECES_OF_A_BUNCH.includes(unit)) need.count += most;
    else if (unit === null && !amount.each) need.count += most;
    else if (!BY_EYE.includes(unit)) need.others.push(amount);
  }
  return need;
}

/** Turns cups of flour into a weight, and a cup of onion into an onion. Spoonfuls alone stay, and are not shown. */
function asBought(need: Need, { by, gramsPerMillilitre, gramsEach }: Bought): Need {
  const { grams, millilitres, count, others } = need;
  if (grams === 0 && count === 0 && millilitres <= A_LITTLE) return need;
  const none = { grams: 0, millilitres: 0, count: 0, others };
  const weight = grams + millilitres * (gramsPerMillilitre ?? USUAL_GRAMS_PER_MILLILITRE);

  if (by === 'volume') return { ...none, count, millilitres: millilitres + grams };
  if (by === 'pack') {
    if (grams + millilitres <= A_LITTLE) return { ...none, count };
    const isPoured = gramsPerMillilitre === undefined || Math.abs(gramsPerMillilitre - 1) < 0.1;
    return grams === 0 && isPoured
      ? need
      : { ...none, count, grams: grams + millilitres * (gramsPerMillilitre ?? 1) };
  }
  if (by === 'bunch' && grams <= A_BUNCH.grams) {
    const bunches = count / A_BUNCH.pieces + grams / A_BUNCH.grams + millilitres / A_BUNCH.millilitres;
    return { ...none, others: [...others, amountOf(bunches, 'bunch')] };
  }
  if (!gramsEach) return { ...none, count, grams: weight };
  const isCounted = grams === 0 ? by === 'count' || millilitres === 0 : by === 'count' && count > 0;
  return isCounted
    ? { ...none, count: count + weight / gramsEach }
    : { ...none, grams: weight + count * gramsEach };
}

function weightSold(grams: number, units: UnitSystem): Amount {
  if (units === 'metric') return metricSold(grams, 'gram', 'kilogram');
  const exact = grams / Number(UNITS.ounce.size);
  const ounces = roundedUp(exact, exact <= 8 ? 1 : 4);
  return ounces < 16 ? amountOf(ounces, 'ounce') : amountOf(ounces / 16, 'pound');
}

function volumeSold(millilitres: number, units: UnitSystem): Amount {
  if (units === 'metric') return metricSold(millilitres, 'millilitre', 'litre');
  const cups = roundedUp(millilitres / Number(UNITS.cup.size), 1);
  return cups <= 2 ? amountOf(1, cups === 1 ? 'cup' : 'pint') : amountOf(roundedUp(cups / 4, 1), 'quart');
}

function metricSold(exact: number, small: Unit, large: Unit): Amount {
  const sold = roundedUp(exact, exact <= 250 ? 25 : exact <= 1000 ? 50 : 250);
  return sold < 1000 ? amountOf(sold, small) : amountOf(sold / 1000, large);
}

/** A container's size names it, so it takes the nearest round figure: a 14 oz tin is a 400 g one. */
function whole({ quantity, quantityMax, unit, each }: Amount, units: UnitSystem): Amount {
  const amount = amountOf(roundedUp(toNumber(quantityMax ?? quantity), 1), unit);
  if (!each) return amount;
  const size = convertAmount(each, units);
  return {
    ...amount,
    each: size === each ? each : amountOf(Number(toNumber(size.quantity).toPrecision(2)), size.unit),
  };
}

/** A sum of decimals may be a hair above a whole step, which must not cost another. */
function roundedUp(value: number, step: number): number {
  return Math.max(1, Math.ceil(value / step - 1e-6)) * step;
}

function amountOf(quantity: number, unit: Unit | null): Amount {
  return { quantity: new Fraction(quantity).toFraction(), quantityMax: null, unit };
}
