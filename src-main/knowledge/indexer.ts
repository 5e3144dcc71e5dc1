import type { Models } from '#main/models/index.ts';
import type { Services } from '#main/tools/services.ts';
import type { IndexingProgress, IndexingState } from '#shared/commands/knowledge.ts';
import { messageOf } from '#shared/errors.ts';
import { t } from '#shared/text.ts';
import { embedPassages } from './meaning.ts';
import { prune, readDocuments, type Pass } from './pass.ts';
import { isAt, listSources } from './sources.ts';
import { connectIndex, type Index } from './store/connection.ts';
import { emptySurvey, isOutOfReach, survey, type Survey } from './survey.ts';
import { watchAsking, watchFolders } from './watching.ts';

export interface Indexer {
  index: Index;
  state: () => IndexingState;
  /** The sources as they were last seen. */
  seen: () => Survey;
  /** Settles when the index is up to date with the disk as it is now, or has failed to be. It never rejects. */
  update: () => Promise<void>;
  /** Drops at once the text that belongs to no source. */
  dropUnwanted: () => Promise<void>;
  close: () => Promise<void>;
}

const ANNOUNCE_MILLISECONDS = 250;
/** A person who adds a folder sees its progress, but a routine look that finds nothing shows nothing. */
const QUIET_LOOK_MILLISECONDS = 1000;

/** Keeps the index in step with the sources, one pass at a time. Only a resident one watches them, and gives way. */
export function openIndexer(services: Services, models: Models, resident: boolean): Indexer {
  const { config, events } = services;
  const open = new AbortController();
  const index = connectIndex(services.home, () => void update());
  const watcher = resident ? watchFolders(services.home, () => void update()) : undefined;
  const people = resident ? watchAsking(events, open.signal) : undefined;
  const state: Omit<IndexingState, 'model'> = { progress: null, warning: null, failure: null };
  let seen = emptySurvey();
  let running: Promise<void> | undefined;
  let stop = new AbortController();
  /** Something has changed since the running pass looked. */
  let behind = false;
  let announcing: NodeJS.Timeout | undefined;

  function show(progress: IndexingProgress | null): void {
    state.progress = progress;
    announcing ??= setTimeout(() => {
      announcing = undefined;
      events.changed('indexing');
    }, ANNOUNCE_MILLISECONDS).unref();
  }

  async function step(progress: Parameters<Pass['step']>[0], signal: AbortSignal): Promise<void> {
    // New text matters more than the vectors of old text, which the next pass goes on with.
    if (behind && progress.stage === 'embedding') stop.abort();
    signal.throwIfAborted();
    while (people?.asking()) {
      show({ ...progress, paused: true });
      await people.answered(signal);
    }
    show({ ...progress, paused: false });
  }

  async function look(signal: AbortSignal): Promise<Survey> {
    const slow = setTimeout(
      () => show({ stage: 'looking', done: 0, total: 0, paused: false }),
      QUIET_LOOK_MILLISECONDS,
    );
    // A folder that was replaced needs a new watcher. Each is set before its folder is read, so nothing is missed.
    watcher?.clear();
    return survey(services, (folder, whole) => watcher?.watch(folder, whole), signal).finally(() =>
      clearTimeout(slow),
    );
  }

  async function runPass(signal: AbortSignal): Promise<void> {
    const pass: Pass = { index, signal, step: (progress) => step(progress, signal) };
    seen = await look(signal);
    await prune(index, (path) => seen.files.has(path) || isOutOfReach(path, seen));
    await readDocuments(pass, seen.files);
    try {
      if (config.get().models.embedding) await embedPassages(pass, models);
      state.warning = null;
    } catch (error) {
      signal.throwIfAborted();
      state.warning = t('knowledge.meaning.off', { cause: messageOf(error) });
    }
  }

  async function catchUp(): Promise<void> {
    while (behind && !open.signal.aborted) {
      behind = false;
      stop = new AbortController();
      const { signal } = stop;
      state.failure = await runPass(signal).then(
        () => null,
        (error: unknown) => (signal.aborted ? null : t('knowledge.failed', { cause: messageOf(error) })),
      );
    }
    running = undefined;
    show(null);
  }

  async function update(): Promise<void> {
    if (open.signal.aborted || (listSources(services).length === 0 && !index.exists() && !running)) return;
    behind = true;
    await (running ??= catchUp());
  }

  const embedding = (): string => {
    const { models: profiles, endpoints, localOnly, cloud } = config.get();
    const endpoint = endpoints[profiles.embedding?.endpoint ?? ''];
    return JSON.stringify([profiles.embedding, endpoint, localOnly, cloud.embeddings]);
  };
  let embeddingWas = embedding();
  const unsubscribe = events.subscribe((news) => {
    if (news.type !== 'changed' || !news.topics.includes('settings') || embedding() === embeddingWas) return;
    embeddingWas = embedding();
    if (resident || running) void update();
  });
  if (resident) void update();

  return {
    index,
    state: () => ({ ...state, model: config.get().models.embedding?.model ?? null }),
    seen: () => seen,
    update,
    async dropUnwanted() {
      // The running pass may be about to write what is no longer wanted.
      stop.abort();
      const sources = listSources(services);
      const dropping = prune(index, (path) => sources.some((source) => isAt(path, source.path)));
      await dropping.finally(() => void (running || resident ? update() : undefined));
    },
    async close() {
      open.abort();
      stop.abort();
      unsubscribe();
      await running;
      watcher?.close();
      clearTimeout(announcing);
      await index.close();
    },
  };
}
