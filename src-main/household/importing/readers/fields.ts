import { fold } from '#shared/fold.ts';
import type { RecipeDraft } from '#shared/recipes.ts';
import { entryOf, BULLET, readIngredients, stepsOf, type Entry } from './lines.ts';
import { factsIn } from './text-facts.ts';
import { sectionOf, type Section } from './text-lines.ts';
import { oneLine, paragraphs, tagsOf } from './values.ts';

type Field = Section | 'title' | 'description';

/** Folded, in English, Spanish, Catalan, Vietnamese and Chinese. */
const NAMES: [Field, RegExp][] = [
  [
    'title',
    /^((recipe )?(title|name)|recipe|titulo|nombre|receta|titol|nom|recepta|ten( mon)?|菜名|名称|标题)$/,
  ],
  ['description', /^(description|summary|descripcion?|mo ta|简介|描述)$/],
];
/** What other apps call the facts that a recipe's text gives. */
const OTHER_NAMES: Partial<Record<string, string>> = {
  url: 'source',
  link: 'source',
  quantity: 'servings',
  course: 'tags',
  cuisine: 'tags',
};

/** `prepTime`, `prep_time` and `Prep time (min)` are one name. */
function spelledOut(name: string): string {
  return fold(name.replace(/(?<=\p{Ll})(?=\p{Lu})|[_-]|\(.*\)|:/gu, ' '));
}

export function fieldNamed(name: string): Field | null {
  const words = spelledOut(name);
  return NAMES.find(([, pattern]) => pattern.test(words))?.[0] ?? sectionOf(words);
}

/** Plan to Eat writes a heading as an ingredient with nothing before its comma. */
function entriesOf(text: string): Entry[] {
  const separator = [/\n/, /[;|；]/].find((each) => each.test(text)) ?? /,\s+|[，、]/;
  return text
    .replace(/\((\([^()]*\))\)/g, '$1')
    .split(separator)
    .map((line) =>
      line.startsWith(', ') ? { heading: line.slice(2) } : entryOf(line.trim().replace(BULLET, '')),
    );
}

/** What named values, such as a row's cells or a note's front matter, say of a recipe. */
export function readFields(values: [name: string, text: string][]): Partial<RecipeDraft> {
  const draft: Partial<RecipeDraft> = {};
  for (const [name, written] of values) {
    const [field, text] = [fieldNamed(name), written.trim()];
    if (!text) continue;
    if (field === 'title') draft.title ??= oneLine(text);
    else if (field === 'description') draft.description = text;
    else if (field === 'ingredients') draft.ingredients ??= readIngredients(entriesOf(text));
    else if (field === 'steps') draft.steps = [...(draft.steps ?? []), ...stepsOf(text)];
    else if (field === 'notes') draft.notes = paragraphs(draft.notes ?? '', text);
    else {
      const label = OTHER_NAMES[spelledOut(name)] ?? spelledOut(name);
      const { tags = [], ...facts } = factsIn(`${label}: ${oneLine(text.replaceAll('\n', ', '))}`) ?? {};
      // Of two columns for one fact the first is meant, but an address says more than a source's name.
      Object.assign(draft, { ...facts, ...draft }, facts.source?.startsWith('http') && facts);
      if (tags.length > 0) draft.tags = tagsOf([...(draft.tags ?? []), ...tags]);
    }
  }
  return draft;
}
