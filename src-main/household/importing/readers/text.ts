import { emptyRecipe, type RecipeDraft } from '#shared/recipes.ts';
import { splitFrontMatter } from './front-matter.ts';
import { readIngredients } from './lines.ts';
import { factsIn } from './text-facts.ts';
import { readLines, type Line, type Section } from './text-lines.ts';
import { entriesIn, partsOf, proseIn, stepsIn } from './text-parts.ts';
import { paragraphs, servingsOf, tagsOf } from './values.ts';

const LONGEST_TITLE = 200;

/** The level of the headings that are titles, when they stand above those of a recipe's parts. */
function titleLevel(lines: Line[]): number | undefined {
  const at = lines.findIndex(({ section }) => section === 'ingredients' || section === 'steps');
  if (at < 0) return lines.find(({ level }) => level)?.level;
  const below = lines[at]?.level || Infinity;
  return lines.slice(0, at).findLast(({ level, section }) => level && level < below && !section)?.level;
}

/** Without such headings, a recipe starts at the last short line, after a gap, that comes before a new list of ingredients. */
function plainStarts(lines: Line[]): number[] {
  const starts: number[] = [];
  let title: number | undefined;
  let pastList = false;
  for (const [at, { text, mark, section }] of lines.entries()) {
    const standsOut = text && !lines[at - 1]?.text && (!mark || mark === 'bold') && text.length < 80;
    if (section === 'ingredients') {
      if (title !== undefined) starts.push(title);
      [title, pastList] = [undefined, false];
    } else if (section) pastList = true;
    else if (pastList && standsOut && !/[.:。]$/.test(text) && !factsIn(text)) title = at;
  }
  return starts;
}

function splitRecipes(lines: Line[]): Line[][] {
  const top = titleLevel(lines);
  const titles = lines.flatMap(({ level, section }, at) =>
    top && level && level <= top && (!section || lines[at + 2]?.section) ? [at] : [],
  );
  const starts = [0, ...(top ? titles : plainStarts(lines))];
  return starts.map((start, at) => lines.slice(start, starts[at + 1]));
}

function readOne(lines: Line[]): RecipeDraft {
  const first = lines.findIndex(({ text }) => text);
  const top = lines[first];
  const titled = top && !top.section && (top.level > 0 || top.text.length <= LONGEST_TITLE);
  const body = lines.slice(titled ? first + 1 : 0);
  const heading = body.find(({ section }) => section === 'ingredients');
  const draft = { ...emptyRecipe(), servings: servingsOf(heading?.text) };

  const method = body.findIndex(({ section }) => section === 'steps' || section === 'notes');
  const rest = body.filter(({ text, level }, at) => {
    const facts = !level && (method < 0 || at < method) && factsIn(text);
    Object.assign(draft, facts);
    return !facts;
  });
  const parts = partsOf(rest);
  return {
    ...draft,
    title: titled ? top.text.replace(/^(title|t[ií]tulo?|títol)\s*:\s*/i, '') : '',
    description: proseIn(parts.description),
    ingredients: readIngredients(entriesIn(parts.ingredients)),
    steps: stepsIn(parts.steps),
    notes: proseIn(parts.notes),
  };
}

function withFrontMatter(draft: RecipeDraft, said: Partial<RecipeDraft>): RecipeDraft {
  return {
    ...draft,
    ...said,
    description: paragraphs(said.description ?? '', draft.description),
    // Front matter often names the ingredients, for searching, and leaves their amounts to the text.
    ingredients: draft.ingredients.length > 0 ? draft.ingredients : (said.ingredients ?? []),
    steps: draft.steps.length > 0 ? draft.steps : (said.steps ?? []),
    notes: paragraphs(said.notes ?? '', draft.notes),
    tags: tagsOf([...(said.tags ?? []), ...draft.tags]),
  };
}

/** Each titled stretch of a text, whether or not it turns out to be a recipe. */
export function readStretches(text: string): { draft: RecipeDraft; isRecipe: boolean }[] {
  const { said, body } = splitFrontMatter(text);
  const titled = said.title && !/^# /m.test(body) ? `# ${said.title}\n${body}` : body;
  const all = splitRecipes(readLines(titled));
  const isOne = all.filter((lines) => lines.some((line) => line.text)).length <= 1;
  const stretches = all.map((lines, at) => {
    const read = readOne(lines);
    // The front matter of a whole cookbook gives its recipes only their tags.
    const draft =
      isOne && at === all.length - 1
        ? withFrontMatter(read, said)
        : { ...read, tags: tagsOf([...read.tags, ...(said.tags ?? [])]) };
    const has = (part: Section): boolean => lines.some(({ section }) => section === part);
    const signs = [draft.ingredients.length > 0, has('ingredients'), draft.steps.length > 0];
    return { draft, sure: signs.filter(Boolean).length >= 2, hasMethod: has('steps') };
  });
  // A method alone makes a recipe only among other recipes: any manual has instructions.
  const isCookbook = stretches.some(({ sure }) => sure);
  return stretches.map(({ draft, sure, hasMethod }) => ({
    draft,
    isRecipe: sure || (isCookbook && hasMethod),
  }));
}

/** The recipes in text or Markdown, with or without headings. One with no title has an empty `title`. */
export function readRecipeText(text: string): RecipeDraft[] {
  return readStretches(text).flatMap(({ draft, isRecipe }) => (isRecipe ? [draft] : []));
}
