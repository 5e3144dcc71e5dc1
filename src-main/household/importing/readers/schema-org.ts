import { emptyRecipe } from '#shared/recipes.ts';
import { entryOf, lineFromParts, readIngredients, stepsOf, underHeading, type Entry } from './lines.ts';
import { withoutMarkup } from './markup.ts';
import { nutritionOf } from './nutrition.ts';
import { PUBLISHER, type Found } from './reading.ts';
import {
  embeddedPictures,
  fieldsOf,
  isFields,
  listOf,
  minutesOf,
  oneLine,
  servingsOf,
  tagsOf,
  textOf,
  type Fields,
} from './values.ts';

function isA(type: string, node: Fields): boolean {
  return listOf(node['@type']).some((each) => textOf(each).split(/[/:#]/).at(-1)?.toLowerCase() === type);
}

function isRecipe(node: Fields): boolean {
  return isA('recipe', node) || (!('@type' in node) && 'recipeIngredient' in node);
}

/** Every object at any depth, which covers `@graph`, `mainEntity` and lists. */
function nodesIn(value: unknown): Fields[] {
  return listOf(value)
    .filter(isFields)
    .flatMap((node) => [node, ...nodesIn(Object.values(node))]);
}

function webText(value: unknown): string {
  return withoutMarkup(textOf(value));
}

function ingredientLine(value: unknown): string {
  const { value: quantity, unitText, name } = fieldsOf(value);
  if (quantity === undefined) return webText(value);
  return typeof quantity === 'number'
    ? lineFromParts(quantity, webText(unitText), webText(name), '')
    : [quantity, unitText, name].map(webText).join(' ');
}

function ingredientEntries(value: unknown): Entry[] {
  const given = listOf(value).flatMap((each) => listOf(fieldsOf(each).itemListElement ?? each));
  // A site that cuts its list at commas also cuts "1,5 kg" in two.
  const lines = given
    .map(ingredientLine)
    .join('\0')
    .replace(/(?<=^|\0)(\d+)\0(?=\d{1,2} )/g, '$1,')
    .split('\0');
  return (lines.length === 1 ? lines.flatMap((line) => line.split('\n')) : lines).map(entryOf);
}

/** Puts back the line breaks that a site lost, before the next number in a count or between two sentences that touch. */
function withBreaks(text: string): string {
  if (text.includes('\n')) return text;
  if (!/^1[.)、]/.test(text)) return text.replace(/(?<=\p{Ll}{2}[.!])(?=\p{Lu}\p{Ll})/gu, '\n');
  let next = 2;
  return text.replace(/[\s,。](\d{1,2})[.)、](?!\d)/g, (mark, number: string) => {
    if (Number(number) !== next) return mark;
    next++;
    return `${mark.startsWith('。') ? '。' : ''}\n`;
  });
}

function instructions(value: unknown): string[] {
  return listOf(value).flatMap((each) => {
    if (!isFields(each)) return stepsOf(withBreaks(webText(each)));
    if (each.itemListElement && !each.text)
      return underHeading(
        isA('howtosection', each) ? webText(each.name) : '',
        instructions(each.itemListElement),
      );
    if (each.item) return instructions(each.item);
    return stepsOf(oneLine(webText(each.text) || webText(each.description) || webText(each.name)));
  });
}

function addressOf(value: unknown): string {
  const { url, contentUrl, '@id': id } = fieldsOf(value);
  return textOf(url ?? contentUrl ?? id ?? value);
}

function wordsOf(node: Fields): Partial<Found['draft']> {
  const labels = listOf([node.recipeCategory, node.recipeCuisine, node.keywords]);
  const address = [node.url, node.mainEntityOfPage].map(addressOf).find((each) => /^https?:/.test(each));
  return {
    title: oneLine(webText(node.name) || webText(node.headline)),
    description: webText(node.description),
    ingredients: readIngredients(ingredientEntries(node.recipeIngredient ?? node.ingredients)),
    steps: instructions(node.recipeInstructions),
    tags: tagsOf(labels.flatMap((each) => webText(each).split(/[,，;]/))),
    source: address ?? (oneLine(webText(node.author)) || null),
  };
}

function ownWordsOf(node: Fields): Partial<Found['draft']> {
  const groups = listOf(node.ingredientGroups);
  return {
    title: textOf(node.name),
    description: textOf(node.description),
    ingredients: readIngredients(
      listOf(node.recipeIngredient).flatMap((line, at) => [{ heading: textOf(groups[at]) }, textOf(line)]),
    ),
    steps: listOf(node.recipeInstructions).map(textOf),
    notes: textOf(node.comment),
    tags: listOf(node.keywords).map(textOf),
    source: textOf(node.url ?? node.isBasedOn) || null,
  };
}

/** The schema.org recipes anywhere in a JSON value. */
export function readSchemaOrg(json: unknown): Found[] {
  const nodes = nodesIn(json);
  const byId = new Map(
    nodes.filter((node) => node.url ?? node.contentUrl).map((node) => [node['@id'], node]),
  );
  byId.delete(undefined);
  return nodes.filter(isRecipe).map((node) => {
    const images = listOf(node.image).map((image) => addressOf(byId.get(fieldsOf(image)['@id']) ?? image));
    return {
      draft: {
        ...emptyRecipe(),
        ...(textOf(node.sdPublisher) === PUBLISHER ? ownWordsOf(node) : wordsOf(node)),
        servings: servingsOf(node.recipeYield ?? node.yield),
        prepMinutes: minutesOf(node.prepTime),
        cookMinutes: minutesOf(node.cookTime),
        totalMinutes: minutesOf(node.totalTime),
        ...nutritionOf(node.nutrition),
      },
      pictures: embeddedPictures(images.filter((image) => image.startsWith('data:'))),
      pictureUrl: images.find((image) => image && !image.startsWith('data:')),
    };
  });
}
