import { totalmem } from 'node:os';
import {
  getLlama,
  getModuleVersion,
  InsufficientMemoryError,
  LlamaLogLevel,
  type Llama,
  type LlamaEmbeddingContext,
} from 'node-llama-cpp';
import type { FailureKind, Job, Result, Setup } from '../protocol.ts';
import { useSystemAllocator } from './allocator.ts';
import { openChat, type Chat } from './chat.ts';
import { Failure } from './failure.ts';
import { openSpace } from './space.ts';

const OUT_OF_MEMORY = /out of memory|(unable|failed) to allocate|bad_alloc|too large for the available/i;

/**
 * A batch cannot be interrupted, so its size is how long Stop may take. On a CPU, larger ones are hardly faster, and
 * flash attention is slower.
 */
const ON_CPU = { batchSize: 32, flashAttention: false };
const ON_GPU = { batchSize: 256 };
/** Holds a specialist's prompt and a few turns. */
const FIRST_TOKENS_ON_CPU = 1024;
/** An estimate takes memory for each token too, so that of a larger context is scaled up from this size. */
const LARGEST_ESTIMATED = 2 ** 20;

export type Serve = (job: Job, emit: (result: Result) => void, signal: AbortSignal) => Promise<void>;

/** What llama.cpp complained of first. The library's own errors only say that something failed. */
let complaint = '';

async function explained<Value>(kind: FailureKind, work: () => Promise<Value>): Promise<Value> {
  complaint = '';
  try {
    return await work();
  } catch (error) {
    if (error instanceof Failure) throw error;
    const cause = complaint || (error instanceof Error ? error.message : String(error));
    const isMemory = error instanceof InsufficientMemoryError || OUT_OF_MEMORY.test(cause);
    throw new Failure(isMemory ? 'outOfMemory' : kind, cause);
  }
}

/** Starts llama.cpp, on Metal or Vulkan where there is one. */
export function startLlama(): Promise<Llama> {
  useSystemAllocator();
  return explained('noBinary', () =>
    getLlama({
      gpu: { type: 'auto', exclude: ['cuda'] },
      build: 'never',
      skipDownload: true,
      progressLogs: false,
      logLevel: LlamaLogLevel.error,
      logger: (_, message) => (complaint ||= message.trim()),
    }),
  );
}

/** Loads a model. All that it throws is a `Failure`. */
export async function load(
  { path, identity, snapshotFolder, movingFile, threads }: Setup,
  { type, settings }: Job,
): Promise<Serve> {
  const llama = await startLlama();
  // Left alone, the library takes four threads even on two cores.
  llama.maxThreads = threads ?? llama.cpuMathCores;
  const fitContext = { contextSize: settings.contextTokens, embeddingContext: type === 'embed' };
  const model = await explained('cannotLoad', () =>
    llama.loadModel({ modelPath: path, gpuLayers: { fitContext } }),
  );
  const origin = [identity, await getModuleVersion(), llama.llamaCppRelease.release, llama.gpu].join();
  let chat: Chat | undefined;
  let chatTokens = 0;
  let embedding: { context: LlamaEmbeddingContext; size: number } | undefined;

  async function checkMemory(contextSize: number): Promise<void> {
    const { fileInsights, gpuLayers: modelGpuLayers } = model;
    const estimated = Math.min(contextSize, LARGEST_ESTIMATED);
    const { cpuRam } = await fileInsights.estimateContextResourceRequirementsV2({
      contextSize: estimated,
      modelGpuLayers,
      ...ON_CPU,
    });
    const needed = cpuRam * (contextSize / estimated) + (modelGpuLayers > 0 ? 0 : model.size);
    if (needed > Math.min(totalmem(), process.constrainedMemory() || Infinity))
      throw new Failure(
        'outOfMemory',
        `${contextSize} tokens of context need ${(needed / 1e9).toFixed(1)} GB`,
      );
  }

  /** Profiles that share a model share its context too, up to the largest size that any of them asks for. */
  async function chatWith(size: number): Promise<Chat> {
    if (size > chatTokens) await checkMemory(size);
    chatTokens = Math.max(size, chatTokens);
    if (chat) return chat;
    const onGpu = model.gpuLayers > 0;
    const { isHybrid, isRecurrent } = model.fileInsights;
    const space = await openSpace({
      // A GPU may have no room for the old context beside the new.
      // A recurrent model's context is small, and a move would lose its checkpoints.
      firstTokens: onGpu || isHybrid || isRecurrent ? size : FIRST_TOKENS_ON_CPU,
      limit: () => chatTokens,
      create: (contextSize) =>
        model.createContext({ contextSize, ...(onGpu ? ON_GPU : ON_CPU), failedCreationRemedy: false }),
      movingFile,
    });
    return (chat = openChat(space, snapshotFolder, origin));
  }

  async function embed(text: string, size: number): Promise<number[]> {
    if (!embedding || embedding.size < size) {
      await checkMemory(size);
      await embedding?.context.dispose();
      embedding = undefined;
      // Every token looks at every other, so a text must go in as one batch.
      embedding = {
        context: await model.createEmbeddingContext({ contextSize: size, batchSize: size }),
        size,
      };
    }
    const tokens = model.tokenize(text.trim() ? text : '.');
    if (embedding.context.calculateInputLength([...tokens]) >= size) throw new Failure('overflow');
    const { vector } = await embedding.context.getEmbeddingFor(tokens);
    const length = Math.hypot(...vector) || 1;
    return vector.map((value) => value / length);
  }

  return (job, emit, signal) =>
    explained('failed', async () => {
      const { contextTokens } = job.settings;
      if (job.type !== 'embed') {
        const { answer, warm } = await chatWith(contextTokens);
        if (job.type === 'chat') await answer(job.prompt, job.settings, emit, signal);
        else await warm(job.prompt, job.settings, job, signal);
        return;
      }
      for (const text of job.texts) {
        signal.throwIfAborted();
        emit({ type: 'vector', vector: await embed(text, Math.min(contextTokens, model.trainContextSize)) });
      }
    });
}
