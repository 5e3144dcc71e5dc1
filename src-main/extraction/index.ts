import { findPhotoReader, type Picture, preparePages, turnPage } from '#main/media/index.ts';
import { readPhoto } from '#main/media/photos.ts';
import type { Models } from '#main/models/index.ts';
import { admit, type Asking } from '#main/privacy/index.ts';
import type { Services } from '#main/tools/services.ts';
import type { Caller, Handlers } from '#shared/commands/define.ts';
import type { extractionCommands } from '#shared/commands/extraction.ts';
import type { CommandInput, CommandOutput } from '#shared/commands/index.ts';
import { HearthError } from '#shared/errors.ts';
import type { Page } from '#shared/extraction.ts';
import type { MediaSource } from '#shared/media.ts';
import {
  discardDraft,
  discardExtraction,
  getExtraction,
  keepExtraction,
  listExtractions,
  readExtraction,
  saveDraft,
  updateDraft,
} from './drafts.ts';
import { type Read, type Reader, readPages } from './read.ts';

/** A reading that is part of a run can ask before a cloud model is shown the pages. */
type Starter = Pick<Caller, 'signal'> & { asking?: Asking };

export type StartExtraction = (
  input: CommandInput<'extraction.start'>,
  starter: Starter,
) => Promise<CommandOutput<'extraction.start'>>;

async function readSources(reader: Reader, sources: MediaSource[]): Promise<Read> {
  const pictures = await preparePages(sources, reader.signal, (done) =>
    reader.report('preparing', done, sources.length),
  );
  return readPages(reader, pictures, true);
}

export function extractionHandlers(
  services: Services,
  models: Models,
  agent: () => Reader['agent'],
): Handlers<typeof extractionCommands> & { 'extraction.start': StartExtraction } {
  const { store, events, home, config } = services;
  const running = new Map<string, AbortController>();

  /** Gives null if it is stopped, and then `finish` does not run. */
  async function stoppable<Result>(
    id: string,
    caller: Starter,
    read: (reader: Reader) => Promise<Read>,
    finish: (read: Read) => Result,
  ): Promise<Result | null> {
    if (running.has(id)) throw new HearthError('extraction.errors.busy');
    const stop = new AbortController();
    const signal = AbortSignal.any([stop.signal, caller.signal]);
    const report: Reader['report'] = (stage, done, total) =>
      events.emit({ type: 'extraction', progress: { id, stage, done, total } });
    const open: Reader['open'] = async (profile, sender) =>
      admit(services, await models.open(profile, signal), sender, caller.asking);
    running.set(id, stop);
    try {
      const photoReader: Reader['photoReader'] = () => findPhotoReader(home, config.get().photoReader);
      const result = await read({ open, agent: agent(), photoReader, signal, report });
      return signal.aborted ? null : finish(result);
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    } finally {
      running.delete(id);
    }
  }

  async function pictureOf({ photo, width, height }: Page): Promise<Picture> {
    const stored = await readPhoto(home, photo);
    if (!stored) throw new HearthError('extraction.errors.gone');
    return { bytes: stored.bytes, width, height };
  }

  return {
    'extraction.start': ({ id, sources }: CommandInput<'extraction.start'>, caller: Starter) =>
      stoppable(
        id,
        caller,
        (reader) => readSources(reader, sources),
        (read) => keepExtraction(services, id, read),
      ),

    'extraction.read': ({ id, sources }, caller) =>
      stoppable(
        id,
        caller,
        (reader) => readSources(reader, sources),
        ({ outcome, readBy, model, local, lacksPhotoReader, notices, recipes }) => ({
          outcome,
          readBy,
          model,
          local,
          lacksPhotoReader,
          notices,
          recipes,
        }),
      ),

    'extraction.rotate'({ id, page, quarterTurns }, caller) {
      async function readTurned(reader: Reader): Promise<Read> {
        const pictures = await Promise.all(getExtraction(store, id).pages.map(pictureOf));
        const turned = pictures[page];
        if (turned && quarterTurns > 0) pictures[page] = await turnPage(turned, quarterTurns, reader.signal);
        return readPages(reader, pictures, false);
      }
      return stoppable(id, caller, readTurned, (read) =>
        readExtraction(store, id) ? keepExtraction(services, id, read) : null,
      );
    },

    'extraction.stop': ({ id }) => running.get(id)?.abort(),
    'extraction.list': () => listExtractions(store),
    'extraction.get': ({ id }) => readExtraction(store, id) ?? null,
    'extraction.discard'({ id }) {
      running.get(id)?.abort();
      discardExtraction(services, id);
    },
    'extraction.updateDraft': ({ draftId, recipe, confirmed, unplaced }) =>
      updateDraft(store, draftId, recipe, confirmed, unplaced),
    'extraction.saveDraft': ({ draftId, recipe }) => saveDraft(services, draftId, recipe),
    'extraction.discardDraft': ({ draftId }) => discardDraft(services, draftId),
  };
}
