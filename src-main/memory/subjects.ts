import { cues } from '#main/tools/cues.ts';
import { foodsIn } from '#shared/food/index.ts';
import { isCountry } from './countries.ts';
import { keysOf, plain, sharedBy } from './words.ts';

/** Indexed with a fact that bears on food, whatever its words. No word has this key. */
export const FOOD = '0food0';

const DIET = cues(
  'vegetarian~, vegan~, pescatarian~, pescetarian~, omnivor~, flexitarian~',
  'vega, ăn (?:thuần )?chay, 吃纯?素, 纯素, 素食',
);
const RESTRICTION = cues(
  'allerg~, intoleran~, coeliac, celiac~, halal, kosher, diabet~, diet, eats?, gluten, lactos~, spicy',
  'alerg~, dieta, (?:no|puedo|puede) come?[or]?, menj~, picante?, dị ứng, (?:không|thích|kiêng) ăn, 过敏, 吃, 忌口, 清真',
);
const TASTE = cues(
  "likes?, loves?, hates?, dislikes?, can't stand, prefers?, favou?rite, avoids?",
  'gustan?, encantan?, odi[oa], agrad~, thích, ghét, 喜欢, 讨厌, 爱',
);
const MEAL = cues(
  'cook~, bak(?:e|ing), eat~, food, meals?, dish, recipes?, menu, breakfast, lunch, dinner, supper, snacks?, desserts?, restaurants?, takeaway, hungry, diet~, allerg~',
  'cocin~, comer, comida, cen(?:a|ar|o|amos), recetas?, almuerzo, desayun~, postres?, restaurante, alerg~',
  'cuin~, menj~, sopar, dinar, esmorzar, recept[ae]s?, nấu, (?:món|đồ|nên) ăn, ăn gì, bữa, thực đơn, dị ứng, 吃, 饭, 菜, 餐, 食, 过敏',
);
/** A food's name alone is not enough: Turkey is a country too. */
const PREPARING = cues(
  'make, have, try, use, serve, order, ok, safe, hacer, hago, prepar~, fer, faig, làm, 做',
);
const NEGATION = cues("not, never, no longer, ~n't, cannot, dont, doesnt, no(?! \\d|\\.), không, 不, 没");
const LINK = /(?<=\S)(?:'s(?= an? )| (?:is|are|es|son|la(?= ))\b|是|叫)/;
/** What a person has only one of at a time. */
const SINGLE = [
  DIET,
  cues('(?:lives?|moved) (?:in|at|to), viv(?:o|e|imos) en, (?:visc|viu|vivim) a, sống ở, 住在, 搬到'),
  cues('works? (?:at|for), trabaj[oa] en, treball[oa] a, làm việc ở'),
  cues('my name is, me llamo, em dic, tôi tên, tên tôi, 我叫'),
];
const MOVED = cues('moved, 搬到');
/** Capitals and numbers alone, as in "York" or "12 Mill Road". Chinese has no capitals, so there it names no dwelling. */
const NAME = /^(?:the )?[\p{Lu}\d]\S*(?: [\p{Lu}\d]\S*)*$|^(?!.*[楼层室房寓家宿])\p{sc=Han}{2,4}$/u;
const NOW = /(?:\s+(?:now|ahora|ara|rồi)|了)?[\s.!。！]*$/iu;
/** A list says more than the part that is contradicted, so code does not overwrite it. */
const SAYS_MORE = /[,;，、]| (?:and|but|y|pero|i|va|nhung) |和|但/;

const OTHERS = cues('he, she, they, his, her, their, ella, ellos, ell, ells, 他, 她');

function namesFood(text: string): boolean {
  return foodsIn(text).some(({ kind }) => kind !== 'goods');
}

/** Whether a fact says what someone eats. A false alarm costs a few tokens, and a miss may cost far more. */
export function bearsOnFood(fact: string): boolean {
  const text = plain(fact);
  return DIET.test(text) || RESTRICTION.test(text) || (TASTE.test(text) && namesFood(fact));
}

export function isAboutFood(request: string): boolean {
  return MEAL.test(plain(request)) || (PREPARING.test(plain(request)) && namesFood(request));
}

function same(keys: string[], others: string[]): boolean {
  return keys.length === others.length && sharedBy(keys, others) === keys.length;
}

/** The keys of "our boiler" in "our boiler is a Vaillant". */
export function subjectOf(fact: string): string[] {
  const text = plain(fact);
  return keysOf(text.slice(0, Math.max(0, text.search(LINK))));
}

/** How a fact fills one of `SINGLE`: the words that lead up to its value, such as "lives in", and that value. */
interface Filling {
  who: string[];
  lead: string;
  value: string;
}

function fillingOf(fact: string, pattern: RegExp): Filling | undefined {
  const match = pattern.exec(plain(fact));
  if (!match) return undefined;
  // Folding keeps each character's place.
  const value = fact.normalize().slice(match.index + match[0].length);
  return {
    who: keysOf(match.input.slice(0, match.index)),
    lead: match[0],
    value: value.replace(NOW, '').trim(),
  };
}

/** "Leeds" rules out "York". "A flat", "England" and "12 Mill Road" do not, and "vegan on Mondays" rules out no diet. */
function rulesOut(newer: Filling, older: Filling, pattern: RegExp): boolean {
  const values = [newer.value, older.value];
  if (pattern === DIET) return values.every((value) => keysOf(value).length === 0);
  const alike = (test: (value: string) => boolean): boolean => test(newer.value) === test(older.value);
  if (!values.every((value) => NAME.test(value)) || !alike((value) => /\d/.test(value))) return false;
  if (newer.value.includes(older.value) || older.value.includes(newer.value)) return false;
  const [preposition, earlier] = [newer, older].map(({ lead }) => lead.split(' ').at(-1));
  return MOVED.test(newer.lead) || ((preposition === earlier || MOVED.test(older.lead)) && alike(isCountry));
}

/** Whether the newer rules the older out, if both fill the same one of `SINGLE` for the same person. */
function rivalry(newText: string, oldText: string): { exclusive: boolean } | undefined {
  for (const pattern of SINGLE) {
    const [newer, older] = [fillingOf(newText, pattern), fillingOf(oldText, pattern)];
    if (newer && older && same(newer.who, older.who)) return { exclusive: rulesOut(newer, older, pattern) };
  }
  return undefined;
}

/**
 * How a new fact stands to an older one. It `replaces` it only where code can be sure. `related` ones have the same
 * subject and may both be true, as "our boiler is a Vaillant" and "our boiler is in the loft" are.
 */
export function relation(newText: string, oldText: string): 'same' | 'replaces' | 'related' | null {
  const [newer, older] = [plain(newText), plain(oldText)];
  const [newKeys, oldKeys] = [keysOf(newText), keysOf(oldText)];
  const denies = NEGATION.test(newer);
  if (newKeys.length === 0) return newer === older ? 'same' : null;
  // Who "she" is cannot be told from the words.
  if (OTHERS.test(newer) || OTHERS.test(older)) return newer === older ? 'same' : null;
  // In order, since "Anna collects Ben" is not "Ben collects Anna".
  if (newKeys.join() === oldKeys.join()) {
    return denies === NEGATION.test(older) ? 'same' : 'replaces';
  }
  const rivals = rivalry(newText, oldText);
  if (rivals) {
    const sure =
      rivals.exclusive && !denies && !SAYS_MORE.test(older) && sharedBy(newKeys, oldKeys) < oldKeys.length;
    return sure ? 'replaces' : 'related';
  }
  const subject = subjectOf(newText);
  if (subject.length > 0 && same(subject, subjectOf(oldText))) {
    return 'related';
  }
  const [newObject, oldObject] = [keysOf(newer.replace(TASTE, ' ')), keysOf(older.replace(TASTE, ' '))];
  const shared = sharedBy(newObject, oldObject);
  const opposed = denies !== NEGATION.test(older) || (TASTE.test(newer) && TASTE.test(older));
  return opposed && shared > 0 && shared === Math.min(newObject.length, oldObject.length) ? 'related' : null;
}
