import { chanceOf, UNRELATED, type Model, type Models } from '#main/models/index.ts';
import { HearthError } from '#shared/errors.ts';
import type { Pass } from './pass.ts';
import type { Index } from './store/connection.ts';
import type { Embedder } from './store/vectors.ts';

/** Few enough that a person who starts asking does not wait for them. */
const BATCH = 16;
const SHORTEST_CUT = 40;

function nameOf({ endpoint, name }: Model): string {
  return `${endpoint} ${name}`;
}

async function embed(model: Model, texts: string[], signal: AbortSignal): Promise<number[][]> {
  const vectors = await model.embed(texts, signal);
  const dimensions = vectors[0]?.length;
  if (vectors.length === texts.length && dimensions && vectors.every(({ length }) => length === dimensions)) {
    return vectors;
  }
  throw new HearthError('knowledge.meaning.badVectors', { model: model.name });
}

async function describe(model: Model, signal: AbortSignal): Promise<Embedder> {
  const vectors = await embed(model, [...UNRELATED], signal);
  return {
    name: nameOf(model),
    dimensions: vectors[0]?.length ?? 0,
    chance: chanceOf(vectors),
  };
}

/** A text that is too long for the model is embedded by its beginning. */
async function embedToFit(model: Model, texts: string[], signal: AbortSignal): Promise<number[][]> {
  try {
    return await embed(model, texts, signal);
  } catch (error) {
    // This throws in turn if the fault is the server's and not the texts'.
    await embed(model, [UNRELATED[0]], signal);
    if (texts.length > 1) {
      const vectors: number[][] = [];
      for (const text of texts) vectors.push(...(await embedToFit(model, [text], signal)));
      return vectors;
    }
    const [text = ''] = texts;
    if (text.length <= SHORTEST_CUT) throw error;
    return embedToFit(model, [text.slice(0, text.length / 2).toWellFormed()], signal);
  }
}

async function openModel(models: Models, index: Index, signal: AbortSignal): Promise<Model> {
  const cause = await index.call('vectorProblem');
  if (cause) throw new HearthError('knowledge.meaning.noExtension', { cause });
  return models.open('embedding', signal);
}

/** Gives a vector to every passage that lacks one. After a change of model, that is all of them. */
export async function embedPassages({ index, signal, step }: Pass, models: Models): Promise<void> {
  const model = await openModel(models, index, signal);
  const known = await index.call('embedder');
  const counts = await index.call('countEmbedded');
  if (known?.name === nameOf(model) && counts.done === counts.total) return;
  await step({ stage: 'embedding', ...counts });
  const embedder = await describe(model, signal);
  if (known?.name !== embedder.name || known.dimensions !== embedder.dimensions) {
    await index.call('adopt', embedder);
    counts.done = 0;
  }
  for (let after = 0; ;) {
    const batch = await index.call('unembedded', after, BATCH);
    if (batch.length === 0) return;
    await step({ stage: 'embedding', ...counts });
    const texts = batch.map(({ text }) => text);
    const vectors = await embedToFit(model, texts, signal);
    if (vectors.some(({ length }) => length !== embedder.dimensions)) {
      throw new HearthError('knowledge.meaning.badVectors', { model: model.name });
    }
    await index.call(
      'saveVectors',
      batch.map(({ id }, at) => ({ id, vector: vectors[at] as number[] })),
    );
    counts.done += batch.length;
    after = batch.at(-1)?.id ?? after;
  }
}

/** A question's vector, or null while the index holds none from the same model. */
export async function embedQuestion(
  models: Models,
  index: Index,
  question: string,
  signal: AbortSignal,
): Promise<number[] | null> {
  const model = await openModel(models, index, signal);
  const known = await index.call('embedder');
  if (known?.name !== nameOf(model)) return null;
  const [vector = []] = await embedToFit(model, [question], signal);
  if (vector.length === known.dimensions) return vector;
  // Another model has taken the same name. The next pass starts afresh.
  await index.call('adopt', await describe(model, signal));
  return null;
}
