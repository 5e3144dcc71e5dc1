import { factsIn } from '#main/household/index.ts';
import type { FoundRecipe } from '#shared/extraction.ts';
import { foldedWords } from '#shared/fold.ts';
import { parseIngredient } from '#shared/ingredients/index.ts';
import { emptyRecipe } from '#shared/recipes.ts';
import { printDoubts } from '../doubts.ts';
import { withAmountMended } from './amounts.ts';
import { findListing } from './ingredients.ts';
import { isFact, isInstruction, lengthInWords, type Line, STEP_NUMBER } from './lines.ts';
import { vocabularyOf, withSpellingMended } from './spelling.ts';
import type { Stretch } from './titles.ts';
import { placeOf, textOf } from './words.ts';

/** Folded. They tell a recipe that is all prose from a letter or a receipt. */
const KITCHEN_WORDS = new Set(
  `bake boil simmer fry stew roast broil grill steam stir whisk beat mix chop chopped slice dissolve pour garnish serve season oven
  saucepan butter flour sugar salt pepper eggs egg cream sauce milk onion onions hornear hervir freir mezclar batir cocer horno sarten aceite harina
  azucar huevos sal cebolla leche bullir fregir barregeu forn paella oli farina sucre ous ceba llet nau xao chien luoc muoi duong
  炒 煮 蒸 烤 锅 盐 糖 油`.split(/\s+/),
);
const SIGNATURE = /^(?:Mrs?|Miss|Ms|Dr|Lady)[.,]? \p{Lu}/u;
const NOTE = /^(?:note|n\. ?b|tip|nota)\b\W+/i;

function startsParagraph(line: Line, above: Line): boolean {
  if (STEP_NUMBER.test(line.text) || NOTE.test(line.text)) return true;
  // People who write a step to a line often end it with nothing.
  if (/^\p{Lu}/u.test(line.text) && isInstruction(line) && /\p{L}$/u.test(above.text)) return true;
  if (/^\p{Ll}/u.test(line.text) || !/[.!。]["”)]?$/.test(above.text))
    return line.page === above.page && line.top - above.bottom > 3 * line.size;
  const [indent, gap] = [line.left - above.left, line.top - above.bottom];
  return indent > line.size || gap > line.size || above.right < line.right - 4 * line.size;
}

function paragraphsOf(lines: Line[]): string[] {
  const paragraphs: Line[][] = [];
  for (const [at, line] of lines.entries()) {
    const above = lines[at - 1];
    if (!above || above.section || startsParagraph(line, above)) paragraphs.push([]);
    if (!line.section) paragraphs.at(-1)?.push(line);
  }
  return paragraphs
    .map((paragraph) => textOf(paragraph.flatMap(({ words }) => words)).replace(STEP_NUMBER, ''))
    .filter(Boolean)
    .map((text) => text.charAt(0).toUpperCase() + text.slice(1));
}

export function speaksOfCooking(lines: Line[]): boolean {
  const words = new Set(lines.flatMap(({ text }) => foldedWords(text)));
  return words.intersection(KITCHEN_WORDS).size >= 3;
}

/** The recipe under a title, if it is one. */
export function recipeIn({ title, titleLines, body }: Stretch): FoundRecipe | undefined {
  const { before, items, after } = findListing(body);
  const signature = after.findLast(({ text }) => SIGNATURE.test(text) && lengthInWords(text) < 9);
  const rest = after.filter((line) => line !== signature && !isFact(line));
  const sectionAt = (at: number): Line['section'] | undefined =>
    rest.findLast(({ section }, index) => index <= at && section)?.section;
  const method = paragraphsOf(rest.filter((_, at) => sectionAt(at) !== 'notes'));
  const notes = [
    ...method.filter((text) => NOTE.test(text)),
    ...paragraphsOf(rest.filter((_, at) => sectionAt(at) === 'notes')),
  ];

  const vocabulary = vocabularyOf(items.flatMap(({ words }) => words));
  const listed = items.map(({ words, group }) => {
    const mended = withSpellingMended(withAmountMended(words), vocabulary);
    const ingredient = { ...parseIngredient(textOf(mended).replace(/[\s.,;:，、。]+$/, '')), group };
    return { ingredient, evidence: { doubts: printDoubts(ingredient, mended), place: placeOf(words) } };
  });
  const measured = listed.filter(({ ingredient }) => ingredient.amount?.unit).length;
  const headed = body.some(({ section }) => section === 'ingredients');
  const hasList = listed.length > 0 && (headed || (measured > 0 && (method.length > 0 || measured > 1)));
  if (!hasList && !((title !== '' || listed.length > 0) && method.length > 0 && speaksOfCooking(body)))
    return undefined;

  const recipe = {
    ...emptyRecipe(),
    title,
    description: paragraphsOf(before.filter((line) => !isFact(line) && lengthInWords(line.text) > 2)).join(
      '\n\n',
    ),
    ingredients: listed.map(({ ingredient }) => ingredient),
    steps: method.filter((text) => !NOTE.test(text)),
    notes: notes.map((text) => text.replace(NOTE, '')).join('\n\n'),
    source: signature?.text.replace(/\P{L}+$/u, '') ?? null,
  };
  for (const { text } of body) Object.assign(recipe, factsIn(text));
  const pages = [...new Set([...titleLines, ...body].map(({ page }) => page))];
  return { recipe, evidence: listed.map(({ evidence }) => evidence), pages };
}
