import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { modelPath } from '#main/models/index.ts';
import { EMBEDDER } from '#shared/installing.ts';
import { testCore } from '#tests/support/core.ts';

const CONFIG = {
  ...{ num_hidden_layers: 1, max_position_embeddings: 512, hidden_size: 32, intermediate_size: 32 },
  ...{ num_attention_heads: 1, layer_norm_eps: 1e-5, local_attention: 128, global_attn_every_n_layers: 3 },
  ...{ global_rope_theta: 1e5, local_rope_theta: 1e5, hidden_activation: 'silu', vocab_size: 2 },
  ...{ bos_token_id: 1, eos_token_id: 1, sep_token_id: 1, pad_token_id: 1 },
};
const TOKENIZER = {
  model: { vocab: { a: 0 }, merges: [] },
  added_tokens: [{ id: 1, content: '<s>', special: true }],
};
/** Each is exact as a bfloat16. */
const WEIGHTS = Array.from({ length: 32 }, (_, at) => (at - 16) / 8);

function safetensors(dtype: string): Buffer {
  const index = { 'layers.0.attn.Wo.weight': { dtype, shape: [1, 32], data_offsets: [0, 64] } };
  const header = Buffer.from(JSON.stringify(index).padEnd(128));
  const halves = Uint16Array.from(new Uint32Array(Float32Array.from(WEIGHTS).buffer), (bits) => bits >>> 16);
  return Buffer.concat([Buffer.from(BigUint64Array.of(128n).buffer), header, Buffer.from(halves.buffer)]);
}

/** A hub that has the embedder's files, with one small matrix for its weights. */
async function hub(dtype = 'BF16') {
  const files: Record<string, Buffer> = {
    'config.json': Buffer.from(JSON.stringify(CONFIG)),
    'tokenizer.json': Buffer.from(JSON.stringify(TOKENIZER)),
    'model.safetensors': safetensors(dtype),
  };
  const listing = JSON.stringify(Object.entries(files).map(([path, { length }]) => ({ path, size: length })));
  const server = createServer(({ url = '' }, response) =>
    response.end(files[url.split('/').at(-1)] ?? listing),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close().closeAllConnections();
  });
}

test("the embedder is made from its publisher's weights, and put to use", async () => {
  await hub();
  const core = testCore();
  await core.call('setup.embedder', {});
  expect((await core.call('settings.get', {})).settings).toMatchObject({
    offerEmbedder: false,
    endpoints: { inside: { provider: 'builtin' } },
    models: { embedding: { endpoint: 'inside', model: EMBEDDER.model } },
  });
  expect(await core.call('setup.inspect', { model: EMBEDDER.model })).toMatchObject({
    capabilities: ['embedding'],
    parameters: 32,
  });
  const made = readFileSync(modelPath(core.home, EMBEDDER.model));
  expect(made.includes('blk.0.attn_output.weight')).toBe(true);
  const block = new DataView(Uint8Array.from(made.subarray(-64)).buffer);
  for (const [at, weight] of WEIGHTS.entries())
    expect(block.getFloat16(0, true) * block.getInt8(2 + at)).toBeCloseTo(weight, 1);
  expect(readdirSync(join(core.home, 'downloads'))).toEqual([]);
});

test('weights of another form are refused, and leave no model and no setting', async () => {
  await hub('F16');
  const core = testCore();
  await expect(core.call('setup.embedder', {})).rejects.toThrow('Granite Embedding could not be made');
  expect((await core.call('settings.get', {})).settings).toMatchObject({ offerEmbedder: true, models: {} });
  expect(existsSync(modelPath(core.home, EMBEDDER.model))).toBe(false);
});
