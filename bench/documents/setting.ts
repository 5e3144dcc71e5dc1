import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { openCore, type Core } from '#main/core.ts';
import { modelsFolder } from '#main/models/index.ts';

/** Model-written papers of an imaginary household. */
export const HOUSEHOLD = join(import.meta.dirname, 'household');

/** Set-up's embedder is kept here from one run to the next. */
const KEPT_MODELS = join(tmpdir(), 'hearth-bench-models');

/** Runs `work` on the core as the app has it, with a scratch folder. The embedder is this Ollama model, or else set-up's. */
export async function withCore(
  ollama: { url: string; model: string } | undefined,
  work: (core: Core, scratch: string) => Promise<void>,
): Promise<void> {
  const [home, scratch] = [
    mkdtempSync(join(tmpdir(), 'hearth-bench-')),
    mkdtempSync(join(tmpdir(), 'hearth-bench-')),
  ];
  const settings = ollama && {
    endpoints: { local: { provider: 'ollama', url: ollama.url } },
    models: { embedding: { endpoint: 'local', model: ollama.model } },
  };
  writeFileSync(join(home, 'config.yaml'), stringify(settings ?? { localOnly: true }));
  mkdirSync(KEPT_MODELS, { recursive: true });
  symlinkSync(KEPT_MODELS, modelsFolder(home), 'junction');
  const core = openCore(home, { resident: true });
  try {
    if (!ollama) await core.call('setup.embedder', {});
    await work(core, scratch);
  } finally {
    await core.close();
    for (const folder of [home, scratch]) rmSync(folder, { recursive: true });
  }
}
