import { chanceOf, cosine, UNRELATED, type Models } from '#main/models/index.ts';
import type { Store } from '#main/storage/index.ts';
import type { Services } from '#main/tools/services.ts';
import { listMemories, type Entry } from './entries.ts';

export type Remembering = Pick<Services, 'store' | 'config'> & { models: Pick<Models, 'open'> };

const NEWEST = 500;
const BATCH = 16;
const READ_CHARACTERS = 300;
/** How far from chance towards identity an entry's meaning must be. */
const NEAR_ENOUGH = 0.4;
/** An entry that scores under this share of the best one is left out. */
const TRAILING = 0.85;

/** Vectors are never written to disk, so forgetting has none to erase there. */
const known = new WeakMap<Store, { model: string; vectors: Map<string, number[]> }>();

function opening(text: string): string {
  return text.slice(0, READ_CHARACTERS).toWellFormed();
}

async function compare(
  { store, models }: Remembering,
  question: string,
  signal: AbortSignal,
): Promise<Entry[]> {
  const model = await models.open('embedding', signal);
  // Leave to index documents in the cloud is no leave to send memories there.
  if (!model.local) return [];
  const entries = (): Entry[] => listMemories(store).slice(0, NEWEST);
  const texts = [...UNRELATED, ...entries().map(({ text }) => opening(text))];
  const before = known.get(store);
  const kept = before?.model === model.name ? [...before.vectors] : [];
  const vectors = new Map(kept.filter(([text]) => texts.includes(text)));
  known.set(store, { model: model.name, vectors });
  const missing = texts.filter((text) => !vectors.has(text));
  while (missing.length > 0) {
    const batch = missing.splice(0, BATCH);
    for (const [at, vector] of (await model.embed(batch, signal)).entries())
      vectors.set(batch[at] ?? '', vector);
  }
  const [asked = []] = await model.embed([opening(question)], signal);
  const chance = chanceOf(UNRELATED.map((text) => vectors.get(text) ?? []));
  // Listed again, since one may have been forgotten in the meantime.
  const scored = entries()
    .map((entry) => ({
      entry,
      score: (cosine(asked, vectors.get(opening(entry.text)) ?? []) - chance) / (1 - chance),
    }))
    .sort((a, b) => b.score - a.score);
  const least = Math.max(NEAR_ENOUGH, TRAILING * (scored[0]?.score ?? 0));
  return scored.filter(({ score }) => score >= least).map(({ entry }) => entry);
}

/**
 * The entries that mean what a question asks about, best first. There are none without a working embedder, or when it
 * takes longer than `seconds`; what it embedded by then is kept for the next time.
 */
export async function closeInMeaning(
  remembering: Remembering,
  question: string,
  seconds: number,
  signal: AbortSignal,
): Promise<Entry[]> {
  if (!remembering.config.get().models.embedding || !remembering.store.get('SELECT 1 FROM memory')) return [];
  try {
    return await compare(
      remembering,
      question,
      AbortSignal.any([signal, AbortSignal.timeout(seconds * 1000)]),
    );
  } catch {
    // The Documents screen and `doctor` say what is wrong with the embedder.
    signal.throwIfAborted();
    return [];
  }
}
