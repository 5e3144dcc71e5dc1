import { truncateSync } from 'node:fs';
import { homedir, totalmem } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inspectGguf, modelPath } from '#main/models/index.ts';
import { tempFolder } from '#tests/support/core.ts';
import { CHATML, tinyGguf } from './random-weights.ts';

const fileOf = (bytes: Buffer | string): string => join(tempFolder({ 'a.gguf': bytes }), 'a.gguf');

test('a model is a path or a hub address, which cannot lead out of the models folder', () => {
  const home = tempFolder();
  expect(modelPath(home, 'hf:ann/Tiny-GGUF/t.Q4_K.gguf')).toBe(
    join(home, 'models/ann/Tiny-GGUF/t.Q4_K.gguf'),
  );
  expect(modelPath(home, '~/t.gguf')).toBe(join(homedir(), 't.gguf'));
  for (const address of ['hf:../../t.gguf', 'hf:ann/t.gguf', 'hf:ann/tiny/..\\t.gguf', 'hf:ann/tiny/t.bin'])
    expect(() => modelPath(home, address)).toThrow('not a model’s address');
});

test.each([
  [{}, ['completion']],
  [{ 'tokenizer.chat_template': `{# <tool_call> <think> #}${CHATML}` }, ['completion', 'tools', 'thinking']],
  [{ 'llama.pooling_type': 1 }, ['embedding']],
])('capabilities come from the header %#', async (facts, capabilities) => {
  expect(await inspectGguf(fileOf(tinyGguf(facts)))).toMatchObject({
    capabilities,
    maxContextTokens: 32_768,
  });
});

test('a file cut short anywhere is called incomplete', async () => {
  const whole = tinyGguf();
  for (const length of [6, 20, 1000, whole.length >> 1, whole.length - 1])
    await expect(inspectGguf(fileOf(whole.subarray(0, length)))).rejects.toThrow('incomplete');
});

test('a missing, wrong or too large file gets its cause', async () => {
  await expect(inspectGguf(join(tempFolder(), 'a.gguf'))).rejects.toThrow('no model file');
  for (const path of [fileOf(''), fileOf('<html>Not found</html>'), tempFolder()])
    await expect(inspectGguf(path)).rejects.toThrow('not a GGUF file');
  await expect(inspectGguf(fileOf(tinyGguf({ 'general.architecture': 'clip' })))).rejects.toThrow(
    'no language model',
  );
  const sparse = fileOf(tinyGguf());
  truncateSync(sparse, totalmem() + 1);
  await expect(inspectGguf(sparse)).rejects.toThrow('GB of memory');
});
