import { existsSync } from 'node:fs';
import { photoReaderFolder } from '#main/media/index.ts';
import {
  connectTo,
  modelsFolder,
  ollamaLibrary,
  ollamaProvider,
  type OllamaEndpoint,
} from '#main/models/index.ts';
import type { Services } from '#main/tools/services.ts';
import type { Handlers } from '#shared/commands/define.ts';
import type {
  Engine,
  HeldModel,
  InstallOutcome,
  InstallProgress,
  ModelSource,
  SetupPlan,
  setupCommands,
} from '#shared/commands/setup.ts';
import { HearthError } from '#shared/errors.ts';
import { EMBEDDER } from '#shared/installing.ts';
import { localEndpoints, ollamaAddress, ollamaAt } from './address.ts';
import { canChat, memoryBytes, propose } from './catalogue.ts';
import { freeBytes, ollamaFolder } from './disk.ts';
import { heldModel, heldModels } from './held.ts';
import { HUB } from './hub.ts';
import { install } from './install.ts';
import type { Job } from './job.ts';
import { fetchPhotoReader } from './photo-reader.ts';
import { changesToEmbed, changesToUse } from './profiles.ts';
import { createOllamaServer } from './server.ts';
import { listStored, removeStored } from './space.ts';

export interface Setup {
  handlers: Handlers<typeof setupCommands>;
  /** Ends an install, and stops the Ollama that Hearth started. */
  close: () => Promise<void>;
}

const REPORT_EVERY_MS = 200;

export function openSetup({ home, config, events, net, now }: Services): Setup {
  const { env } = process;
  const server = createOllamaServer(net, home, env);
  let installing: AbortController | undefined;
  let reported: { step: InstallProgress['step']; at: number } | undefined;

  const address = (): ReturnType<typeof ollamaAddress> => ollamaAddress(config.get(), env.OLLAMA_HOST);

  async function requireOllama(): Promise<OllamaEndpoint> {
    const ollama = await server.ensure(address().url);
    if (!ollama) throw new HearthError('setup.ollama.missing');
    return ollamaAt(ollama.url);
  }

  function report(progress: InstallProgress): void {
    if (progress.step === reported?.step && now() - reported.at < REPORT_EVERY_MS) return;
    // The wait starts with the first real amount.
    reported = progress.totalBytes > 0 ? { step: progress.step, at: now() } : undefined;
    events.emit({ type: 'install', progress });
  }

  /** One install runs at a time. */
  async function alone<Result>(signal: AbortSignal, work: (job: Job) => Promise<Result>): Promise<Result> {
    if (installing) throw new HearthError('setup.busy');
    const mine = new AbortController();
    const hub = (env.HF_ENDPOINT || HUB).replace(/\/$/, '');
    installing = mine;
    try {
      return await work({ net, home, signal: AbortSignal.any([signal, mine.signal]), report, hub });
    } finally {
      // Closes whatever request a failure has left open.
      mine.abort();
      installing = reported = undefined;
      events.changed('models');
    }
  }

  function installAlone(source: ModelSource, signal: AbortSignal): Promise<InstallOutcome> {
    return alone(signal, (job) =>
      install(job, source, async () => ({
        ...job,
        library: ollamaLibrary(net, await requireOllama(), job.signal),
        ollamaFolder: ollamaFolder(env),
      })),
    );
  }

  const hasPhotoReader = (): boolean =>
    Boolean(config.get().photoReader) || existsSync(photoReaderFolder(home));

  async function plan(chosen: Engine | undefined, signal: AbortSignal): Promise<SetupPlan> {
    const { url, elsewhere } = address();
    const ollama = chosen === 'builtin' ? null : await server.ensure(url);
    const engine = chosen ?? (ollama ? 'ollama' : 'builtin');
    const listed = ollama ? await ollamaProvider(connectTo(net, ollamaAt(url))).list(signal) : [];
    const [folder, models] =
      engine === 'builtin'
        ? [modelsFolder(home), await heldModels(home, env)]
        : [
            ollamaFolder(env),
            listed.map((info): HeldModel => ({ ...info, model: info.name, keeper: 'ollama' })),
          ];
    return { ollama, elsewhere, ...propose(engine, memoryBytes(), freeBytes(folder), models) };
  }

  async function use(engine: Engine, model: string, signal: AbortSignal): Promise<void> {
    const ollama = engine === 'ollama' && (await requireOllama());
    const info = await (ollama
      ? ollamaProvider(connectTo(net, ollama)).describe(model, signal)
      : heldModel(home, env, model));
    if (!canChat(info)) throw new HearthError('setup.cannotChat', { model: info.name });
    config.set(
      ollama
        ? changesToUse(config.get(), { provider: 'ollama', url: ollama.url }, info)
        : changesToUse(config.get(), { provider: 'builtin' }, { ...info, name: model }),
    );
  }

  return {
    handlers: {
      'setup.start'() {
        const [configured] = localEndpoints(config.get());
        return configured ? server.ensure(configured.url) : null;
      },
      'setup.plan': ({ engine }, { signal }) => plan(engine, signal),
      'setup.install': ({ source }, { signal }) => installAlone(source, signal),
      async 'setup.embedder'(_, { signal }) {
        const { outcome } = await installAlone({ from: 'gguf', model: EMBEDDER.model }, signal);
        if (outcome === 'installed') config.set(changesToEmbed(config.get()));
      },
      async 'setup.photoReader'(_, { signal }) {
        if (!hasPhotoReader()) await alone(signal, fetchPhotoReader);
      },
      'setup.hasPhotoReader': hasPhotoReader,
      'setup.cancel': () => installing?.abort(),
      'setup.use': ({ engine, model }, { signal }) => use(engine, model, signal),
      'setup.files': () => heldModels(home, env),
      'setup.inspect': ({ model }) => heldModel(home, env, model),
      'setup.stored': () => listStored(home, config.get(), env),
      async 'setup.remove'({ id, usedBy }) {
        const item = listStored(home, config.get(), env).find((each) => each.id === id);
        if (!item) throw new HearthError('setup.space.notOurs', { id });
        if (installing && item.kind === 'download') throw new HearthError('setup.space.busy');
        await removeStored(home, item, usedBy);
        events.changed('models');
      },
    },
    close() {
      installing?.abort();
      return server.close();
    },
  };
}
