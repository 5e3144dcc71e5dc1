import { z } from 'zod';
import { command } from './define.ts';
import type { ModelInfo } from './settings.ts';

const engine = z.enum(['builtin', 'ollama']);
export type Engine = z.output<typeof engine>;

const modelSource = z.discriminatedUnion('from', [
  /** For the built-in engine: an hf: address, a GGUF file, or a folder with one. The others end in Ollama. */
  z.object({ from: z.literal('gguf'), model: z.string().min(1) }),
  z.object({ from: z.literal('library'), model: z.string().trim().min(1) }),
  z.object({ from: z.literal('hub'), repository: z.string().trim() }),
  /** A folder of safetensors, a folder with one GGUF file, or that file. */
  z.object({ from: z.literal('folder'), path: z.string().min(1) }),
]);
export type ModelSource = z.output<typeof modelSource>;

/** A model that Hearth knows how to get. Its sizes are approximate. */
export interface Offer {
  model: string;
  source: ModelSource;
  downloadBytes: number;
  /** The most disk that getting it takes at one time. */
  diskBytes: number;
  fitsMemory: boolean;
  fitsDisk: boolean;
}

export type Keeper = 'hearth' | 'ollama' | 'lmStudio' | 'user';

/** A model that is on this computer. Its `name` is the one that people know it by. */
export interface HeldModel extends ModelInfo {
  /** As a profile names it. */
  model: string;
  keeper: Keeper;
}

/** Something of Hearth's own that takes disk space. */
export interface Stored {
  id: string;
  kind: 'model' | 'download' | 'snapshots';
  name: string;
  bytes: number;
  /** The profiles that run on it. */
  usedBy: string[];
}

export interface RunningOllama {
  url: string;
  version: string;
  startedByHearth: boolean;
}

export interface SetupPlan {
  engine: Engine;
  /** Null when none is running and none is installed, and in a plan for the built-in engine. */
  ollama: RunningOllama | null;
  /** Another machine that OLLAMA_HOST names. It is used only once the user adds it as an endpoint. */
  elsewhere: string | null;
  memoryBytes: number;
  freeBytes: number;
  /** The local models that this engine can chat with, best first. */
  installed: HeldModel[];
  /** The best of those, if any is fit for the job. */
  ready: HeldModel | null;
  /** The download that suits this machine. */
  proposal: Offer;
  offers: Offer[];
  /** For where Ollama's library is out of reach. */
  fallback: Offer;
}

export interface InstallProgress {
  step: 'download' | 'check' | 'copy' | 'convert';
  model: string;
  doneBytes: number;
  /** Zero while it is not known. */
  totalBytes: number;
}

export type InstallOutcome =
  | { outcome: 'installed'; model: string }
  /** What has been downloaded is kept, and the same install resumes from it. */
  | { outcome: 'cancelled' }
  | { outcome: 'out-of-reach'; message: string };

export const setupCommands = {
  /** Starts an installed Ollama if the configured one is on this machine and is down. */
  'setup.start': command({}).returns<RunningOllama | null>(),
  /** What this machine can run. Unless told, the engine is Ollama if one is found or starts. It downloads nothing. */
  'setup.plan': command({ engine: engine.optional() }).returns<SetupPlan>(),
  /** Gets a model, reporting through `install` events. One runs at a time. */
  'setup.install': command({ source: modelSource }).returns<InstallOutcome>(),
  /** Installs the embedder in the same way and, unless that is cancelled, makes it the one behind `embedding`. */
  'setup.embedder': command({}).returns(),
  /** Fetches the photo reader in the same way, unless there is one. */
  'setup.photoReader': command({}).returns(),
  /** Whether it has been fetched, or `photoReader` names a folder. */
  'setup.hasPhotoReader': command({}).returns<boolean>(),
  'setup.cancel': command({}).returns(),
  /** Makes an installed model the one behind `fast` and `strong`, and `vision` if it sees. */
  'setup.use': command({ model: z.string(), engine: engine.default('ollama') }).returns(),
  /** The GGUF models that Hearth, Ollama and LM Studio keep. */
  'setup.files': command({}).returns<HeldModel[]>(),
  /** The model behind a path or an hf: address. Fails with the cause when the built-in engine cannot use it. */
  'setup.inspect': command({ model: z.string().min(1) }).returns<HeldModel>(),
  'setup.stored': command({}).returns<Stored[]>(),
  /** Removes one of those. A model in use goes only if `usedBy` names every profile that loses it. */
  'setup.remove': command({ id: z.string(), usedBy: z.array(z.string()).default([]) }).returns(),
};
