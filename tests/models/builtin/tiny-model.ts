import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openConfig, openKeychain } from '#main/config/index.ts';
import { createEvents } from '#main/events/index.ts';
import { createModels, type ChatRequest, type Model } from '#main/models/index.ts';
import { createNet } from '#main/net/index.ts';
import { tempFolder } from '#tests/support/core.ts';
import { tinyGguf } from './random-weights.ts';

/** A data folder whose profiles are this file on the built-in engine. */
export function engineHome(profile: object = {}, file = tinyGguf()): string {
  const home = tempFolder({ 'models/test/tiny/tiny.gguf': file });
  const strong = {
    endpoint: 'inside',
    model: 'hf:test/tiny/tiny.gguf',
    temperature: 0,
    maxTokens: 20,
    ...profile,
  };
  const settings = {
    endpoints: { inside: { provider: 'builtin', threads: 1 } },
    models: { strong, embedding: strong },
  };
  writeFileSync(join(home, 'config.yaml'), JSON.stringify(settings));
  return home;
}

/** A model of a data folder, with an engine of its own that is closed after the test. */
export async function openModel(
  home: string,
  profile = 'strong',
): Promise<Model & { close: () => Promise<void> }> {
  const config = openConfig(home, createEvents());
  const models = createModels({ home, config, keychain: openKeychain(home), net: createNet(config) });
  onTestFinished(async () => {
    config.close();
    await models.close();
  });
  return { ...(await models.open(profile, new AbortController().signal)), close: models.close };
}

export function asking(words: string, more: Partial<ChatRequest> = {}): ChatRequest {
  const system = 'You keep the lists of a household, and copy every item exactly as it was written.';
  return {
    system,
    tools: [],
    turn: [{ role: 'user', text: words }],
    signal: new AbortController().signal,
    ...more,
  };
}

/** A whole reply. `read` is how many of the prompt's tokens had to be read for it. */
export async function replyOf(model: Model, request: ChatRequest) {
  const chunks = await Array.fromAsync(model.stream(request));
  const end = chunks.find((chunk) => chunk.type === 'end');
  if (!end) throw new Error('The reply has no end.');
  const joined = (type: string): string =>
    chunks.map((chunk) => (chunk.type === type && 'text' in chunk ? chunk.text : '')).join('');
  const read = Number(end.usage.promptTokens) - Number(end.usage.cachedTokens);
  return {
    chunks,
    text: joined('text'),
    thinking: joined('thinking'),
    reason: end.reason,
    ...end.usage,
    read,
  };
}
