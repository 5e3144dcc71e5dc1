import { readRecipeText } from '#main/household/index.ts';
import {
  type PagePicture,
  type PhotoReaderFiles,
  type Picture,
  type Scan,
  scanPages,
  turnPage,
} from '#main/media/index.ts';
import type { Model } from '#main/models/index.ts';
import type { Admitted, Sender } from '#main/privacy/index.ts';
import { HearthError, messageOf } from '#shared/errors.ts';
import type { ExtractionProgress, FoundRecipe, Reading } from '#shared/extraction.ts';
import { emptyRecipe } from '#shared/recipes.ts';
import { t } from '#shared/text.ts';
import { checkRecipe } from './check.ts';
import { structure, transcribe } from './model.ts';
import { linesOf } from './print/lines.ts';
import { recipeIn, speaksOfCooking } from './print/recipes.ts';
import { stretchesOf } from './print/titles.ts';
import { tidy } from './tidy.ts';
import { unplacedLines, withUnplaced } from './unplaced.ts';

/** The built-in reader's confidence in a word, out of 100. */
const CLEAR = 80;

export interface Reader {
  open: (profile: string, sender: Sender) => Promise<Admitted>;
  /** The `recipe-from-image` agent. Undefined when it is switched off, and then no model is used. */
  agent: (Sender & { prompt: string; profile: string }) | undefined;
  /** Undefined until it has been fetched. It throws if the user's own folder lacks it. */
  photoReader: () => PhotoReaderFiles | undefined;
  signal: AbortSignal;
  report: (stage: ExtractionProgress['stage'], done: number, total: number) => void;
}

export interface Read extends Reading {
  recipes: FoundRecipe[];
  /** A draft to type in, when the pages show something but no recipe was read. */
  empty: FoundRecipe | undefined;
  /** Turned upright. */
  pages: Picture[];
}

/** Gives undefined if a model fails, and says why, so that the built-in reader's result still stands. */
async function attempt<Result>(
  { signal }: Reader,
  notices: string[],
  work: () => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    signal.throwIfAborted();
    const notSetUp =
      error instanceof HearthError &&
      ['models.none', 'models.noProfile', 'models.cannot'].includes(error.key);
    const notice = t('extraction.notices.modelFailed', { cause: messageOf(error) });
    if (!notSetUp && !notices.includes(notice)) notices.push(notice);
    return undefined;
  }
}

async function openVision({ open }: Reader, agent: NonNullable<Reader['agent']>): Promise<Model> {
  const model = await open(agent.profile, agent);
  if (model.sees) await model.clear(['files']);
  return model;
}

async function readWithVision(
  reader: Reader,
  model: Model,
  pages: Picture[],
  scans: Scan[],
): Promise<FoundRecipe[]> {
  const { agent, signal, report } = reader;
  const transcripts: string[] = [];
  for (const [at, page] of pages.entries()) {
    report('transcribing', at, pages.length);
    transcripts.push(
      scans[at]?.content === 'blank' ? '' : await transcribe(model, agent?.prompt ?? '', page, signal),
    );
  }
  const text = transcripts.join('\n\n').trim();
  if (!text) return [];
  report('structuring', 0, 1);
  const sorted = await structure(model, text, signal);
  const recipes = sorted ?? readRecipeText(text);
  if (!sorted && recipes.length === 0)
    throw new HearthError('extraction.errors.wrongShape', { model: model.name });
  const lines = linesOf(scans);
  const opinion = {
    recipes: stretchesOf(lines).flatMap((stretch) => recipeIn(stretch) ?? []),
    words: lines.flatMap(({ words }) => words),
    unscanned: transcripts.filter((_, at) => scans[at]?.content === 'illegible'),
    pageCount: pages.length,
  };
  return recipes.map((recipe) => checkRecipe(recipe, opinion));
}

/** A text model is asked only where the layout left a title or the ingredients unknown, and never one in the cloud. */
async function readPrint(
  reader: Reader,
  scans: Scan[],
  notices: string[],
): Promise<{ recipes: FoundRecipe[]; model?: Model }> {
  const { open, agent, signal, report } = reader;
  const read = stretchesOf(linesOf(scans)).map((stretch) => ({ stretch, found: recipeIn(stretch) }));
  const untidy = read.filter(({ stretch, found }) =>
    found
      ? !found.recipe.title || found.recipe.ingredients.length === 0
      : read.length === 1 && speaksOfCooking(stretch.body),
  );
  const opened =
    agent && untidy.length > 0 ? await attempt(reader, notices, () => open('strong', agent)) : undefined;
  const model = opened?.local ? opened : undefined;
  await attempt(reader, notices, async () => {
    for (const [at, each] of untidy.entries()) {
      if (!model) return;
      report('structuring', at, untidy.length);
      each.found = await tidy(model, each.stretch, each.found, signal);
    }
  });
  return { recipes: read.flatMap(({ found }) => found ?? []), model };
}

/** Scans the pages that have no text of their own. If the photo reader cannot be opened, Tesseract stands in. */
async function scan(
  { photoReader: find, signal, report }: Reader,
  pictures: PagePicture[],
  mayTurn: boolean,
  notices: string[],
): Promise<{ scans: Scan[]; lacksPhotoReader: boolean }> {
  const pages = pictures.filter(({ own }) => !own).map(({ bytes }) => bytes);
  const scanWith = (photoReader?: PhotoReaderFiles): Promise<Scan[]> =>
    scanPages({ pages, mayTurn, photoReader }, signal, (done) => report('scanning', done, pages.length));
  let [scanned, lacksPhotoReader] = [[] as Scan[], false];
  try {
    if (pages.length > 0) {
      const files = find();
      lacksPhotoReader = !files;
      scanned = await scanWith(files);
    }
  } catch (error) {
    if (!(error instanceof HearthError && error.key.startsWith('media.photoReader.'))) throw error;
    notices.push(t('setup.photoReader.failed', { cause: error.message }));
    scanned = await scanWith();
  }
  return { scans: pictures.flatMap(({ own }) => own ?? scanned.shift() ?? []), lacksPhotoReader };
}

/** Reads pages for recipes. With `mayTurn`, one that lies sideways or upside down is turned first. */
export async function readPages(reader: Reader, pictures: PagePicture[], mayTurn: boolean): Promise<Read> {
  const { agent, signal } = reader;
  const notices: string[] = [];
  const { scans, lacksPhotoReader } = await scan(reader, pictures, mayTurn, notices);
  const pages: Picture[] = [];
  for (const [at, picture] of pictures.entries()) {
    const turns = scans[at]?.quarterTurns;
    pages.push(turns ? await turnPage(picture, turns, signal) : picture);
  }

  // A PDF's own text needs no eyes.
  const isTyped = scans.every(({ content }) => content === 'typed');
  const vision =
    !agent || isTyped ? undefined : await attempt(reader, notices, () => openVision(reader, agent));
  const seen = vision?.sees
    ? await attempt(reader, notices, () => readWithVision(reader, vision, pages, scans))
    : undefined;
  const { recipes, model } = seen
    ? { recipes: seen, model: vision }
    : await readPrint(reader, scans, notices);

  const unread = seen ? [] : scans.flatMap(({ content }, at) => (content === 'illegible' ? at + 1 : []));
  const outcome = recipes.length > 0 ? 'found' : unread.length > 0 ? 'unreadable' : 'none';
  if (outcome === 'none') notices.push(t('extraction.notices.none'));
  if (unread.length > 0)
    notices.push(t('extraction.notices.unreadable', { count: unread.length, pages: unread.join(', ') }));
  // Where a model did the reading, what the built-in reader was unsure of is only noise.
  const lines = linesOf(scans).filter(
    ({ words }) => !seen || words.every(({ confidence }) => confidence > CLEAR),
  );
  const unplaced = unplacedLines(lines, recipes);
  const [empty] =
    recipes.length === 0 && scans.some(({ content }) => content !== 'blank')
      ? withUnplaced([{ recipe: emptyRecipe(), evidence: [], pages: [...pages.keys()] }], unplaced)
      : [];
  const local = !vision?.sees || vision.local;
  return {
    outcome,
    readBy: seen ? 'vision' : 'ocr',
    model: model?.name ?? null,
    local,
    lacksPhotoReader: lacksPhotoReader && !seen,
    notices,
    recipes: withUnplaced(recipes, unplaced),
    empty,
    pages,
  };
}
