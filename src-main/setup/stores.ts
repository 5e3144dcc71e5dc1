import { lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, relative, resolve, sep } from 'node:path';
import { z } from 'zod';
import { modelsFolder } from '#main/models/index.ts';
import type { Keeper } from '#shared/commands/setup.ts';
import { fileTitle } from '#shared/installing.ts';
import { ollamaFolder } from './disk.ts';

/** A file that may hold a model, under the name that its keeper gives it. */
export interface KeptFile {
  /** As a profile names it. */
  model: string;
  name: string;
  keeper: Keeper;
}

const SERVICE_STORES = ['/usr/share/ollama/.ollama/models', '/var/lib/ollama/models', '/var/lib/ollama'];
const WEIGHTS_LAYER = 'application/vnd.ollama.image.model';

const manifest = z.object({
  layers: z.array(z.object({ mediaType: z.string(), digest: z.string().regex(/^sha256:[\da-f]{64}$/) })),
});
const lmStudioSettings = z.object({ downloadsFolder: z.string().min(1) });

/** Another program's files may be missing, locked or half written. None of that is the user's concern here. */
function ifReadable<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function readJson<Value>(path: string, shape: z.ZodType<Value>): Value | undefined {
  return ifReadable(() => shape.parse(JSON.parse(readFileSync(path, 'utf8'))));
}

/** The files under a folder, at any depth. Links are left out. */
export function filesUnder(folder: string): string[] {
  return (ifReadable(() => readdirSync(folder)) ?? []).flatMap((name) => {
    const path = join(folder, name);
    const stats = ifReadable(() => lstatSync(path));
    if (stats?.isDirectory()) return filesUnder(path);
    return stats?.isFile() ? [path] : [];
  });
}

export function bytesOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

/** The one path of a file that links may give several. */
export function truePath(path: string): string {
  return ifReadable(() => realpathSync(path)) ?? path;
}

export function isGgufName(path: string): boolean {
  return /\.gguf$/i.test(path);
}

function ollamaStores(env: NodeJS.ProcessEnv): string[] {
  return [ollamaFolder(env), ...(env.OLLAMA_MODELS ? [] : SERVICE_STORES)];
}

function lmStudioStores(): string[] {
  return [join(homedir(), '.lmstudio'), join(homedir(), '.cache', 'lm-studio')].map((home) =>
    resolve(home, readJson(join(home, 'settings.json'), lmStudioSettings)?.downloadsFolder ?? 'models'),
  );
}

/** Ollama names a file by its hash. The model's name is the path of its manifest: host, owner, model, tag. */
export function ollamaFiles(env: NodeJS.ProcessEnv): KeptFile[] {
  return ollamaStores(env).flatMap((store) =>
    filesUnder(join(store, 'manifests')).flatMap((path): KeptFile[] => {
      const weights = readJson(path, manifest)?.layers.find(({ mediaType }) => mediaType === WEIGHTS_LAYER);
      if (!weights) return [];
      const name = relative(join(store, 'manifests'), path)
        .replaceAll(sep, '/')
        .replace(/^registry\.ollama\.ai\/(library\/)?/, '')
        .replace(/\/(?=[^/]*$)/, ':');
      return [{ model: join(store, 'blobs', weights.digest.replace(':', '-')), name, keeper: 'ollama' }];
    }),
  );
}

export function lmStudioFiles(): KeptFile[] {
  return lmStudioStores()
    .flatMap(filesUnder)
    .filter(isGgufName)
    .map((path) => ({ model: path, name: fileTitle(path), keeper: 'lmStudio' }));
}

/** What is in Hearth's models folder, less what another program keeps there because the folder is shared. */
export function ownFiles(home: string, env: NodeJS.ProcessEnv): string[] {
  const others = [...ollamaStores(env), ...lmStudioStores()].map((store) => truePath(store) + sep);
  return filesUnder(modelsFolder(home)).filter(
    (path) => !others.some((store) => truePath(path).startsWith(store)),
  );
}
