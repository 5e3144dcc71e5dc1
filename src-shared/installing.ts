import { formatBytes } from './bytes.ts';
import type { ModelInfo } from './commands/settings.ts';
import type { Engine, InstallProgress, ModelSource, Offer, Stored } from './commands/setup.ts';
import { language, t } from './text.ts';

/** What finds documents and memories by meaning. Set-up makes the file at this address from the repository's weights. */
export const EMBEDDER = {
  name: 'Granite Embedding',
  repository: 'ibm-granite/granite-embedding-97m-multilingual-r2',
  model: 'hf:ibm-granite/granite-embedding-97m-multilingual-r2/granite-embedding-97m-Q8_0.gguf',
  downloadBytes: 220e6,
};

/** What reads photos: one model that detects lines of writing, and one that recognises their letters. */
export const PHOTO_READER = {
  name: 'PP-OCRv6',
  repositories: { det: 'PaddlePaddle/PP-OCRv6_small_det_onnx', rec: 'PaddlePaddle/PP-OCRv6_small_rec_onnx' },
  downloadBytes: 31e6,
};

const ON_THE_HUB = /^(?:hf:|https:\/\/huggingface\.co\/)(.*?)\/?(?:\?.*)?$/;
const PATH = /^(?:~|\.{0,2}|[a-z]:)[\\/]|^[^:]*\.gguf$/i;

/**
 * A typed name. `qwen3.5:4b` is in Ollama's library. `hf:owner/name` is a repository on the hub, and
 * `hf:owner/name/file.gguf` a file there; their web addresses do too. A path is a GGUF file on this computer.
 */
export function sourceNamed(typed: string): ModelSource {
  const name = typed.trim();
  const place = ON_THE_HUB.exec(name)?.[1];
  if (place === undefined) return { from: PATH.test(name) ? 'gguf' : 'library', model: name };
  if (!/\.gguf$/i.test(place)) return { from: 'hub', repository: place };
  return { from: 'gguf', model: `hf:${place.replace(/\/(blob|resolve)\/main\//, '/')}` };
}

export function engineOf({ from }: ModelSource): Engine {
  return from === 'gguf' ? 'builtin' : 'ollama';
}

/** What to call the GGUF file at a path or an hf: address. */
export function fileTitle(model: string): string {
  return model.replace(/^.*[\\/]/, '').replace(/\.gguf$/i, '');
}

/** A model's name as it is, or its file's title. */
export function modelTitle(model: string): string {
  if (model === EMBEDDER.model) return EMBEDDER.name;
  return PATH.test(model) || model.startsWith('hf:') ? fileTitle(model) : model;
}

export function describeUse({ usedBy }: Stored): string {
  const profiles = new Intl.ListFormat(language()).format(usedBy);
  return t('setup.space.usedBy', { profiles, count: usedBy.length });
}

export function describeSize({ downloadBytes, diskBytes }: Offer): string {
  const sizes = { size: formatBytes(downloadBytes), disk: formatBytes(diskBytes) };
  return t(diskBytes > downloadBytes ? 'setup.offer.converted' : 'setup.offer.size', sizes);
}

/** An offer's size beside the free disk, or why it does not fit. */
export function describeOffer(offer: Offer, freeBytes: number): string {
  const free = formatBytes(freeBytes);
  if (offer.fitsDisk) return t('setup.offer.withFree', { size: describeSize(offer), free });
  return t('setup.offer.noRoom', { disk: formatBytes(offer.diskBytes), free });
}

export function describeAmount({ doneBytes, totalBytes }: InstallProgress): string {
  return totalBytes > 0
    ? t('setup.amount', { done: formatBytes(doneBytes), total: formatBytes(totalBytes) })
    : '';
}

/** Ollama ignores case, and lists a model that was named without a tag as `:latest`. */
export function isModelNamed(listed: string, name: string): boolean {
  return [name, `${name}:latest`].some((wanted) => wanted.toLowerCase() === listed.toLowerCase());
}

export function findModel(models: ModelInfo[], name: string): ModelInfo | undefined {
  return models.find((model) => isModelNamed(model.name, name));
}
