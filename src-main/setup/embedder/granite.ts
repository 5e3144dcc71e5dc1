import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { EMBEDDER } from '#shared/installing.ts';
import { readSafetensors } from './safetensors.ts';
import { writeGguf, type Fact } from './write-gguf.ts';

export interface Conversion {
  /** Holds the publisher's files. */
  folder: string;
  path: string;
}

const number = z.number().nonnegative();
const configFile = z.object({
  num_hidden_layers: number,
  max_position_embeddings: number,
  hidden_size: number,
  intermediate_size: number,
  num_attention_heads: number,
  layer_norm_eps: number,
  local_attention: number,
  global_attn_every_n_layers: number,
  global_rope_theta: number,
  local_rope_theta: number,
  hidden_activation: z.string(),
  vocab_size: number,
  bos_token_id: number,
  eos_token_id: number,
  sep_token_id: number,
  pad_token_id: number,
});
const tokenizerFile = z.object({
  model: z.object({
    vocab: z.record(z.string(), number),
    merges: z.array(z.tuple([z.string(), z.string()])),
  }),
  added_tokens: z.array(z.object({ id: number, content: z.string(), special: z.boolean() })),
});

/** llama.cpp's numbers for these. */
const TOKEN = { normal: 1, control: 3, added: 4, unused: 5 };
const POOLING_BY_FIRST_TOKEN = 2;
const MOSTLY_Q8 = 7;

/** llama.cpp's name for each of the publisher's tensors. */
const TENSORS: Partial<Record<string, string>> = {
  'embeddings.tok_embeddings': 'token_embd',
  'embeddings.norm': 'token_embd_norm',
  final_norm: 'output_norm',
  attn_norm: 'attn_norm',
  'attn.Wqkv': 'attn_qkv',
  'attn.Wo': 'attn_output',
  mlp_norm: 'ffn_norm',
  'mlp.Wi': 'ffn_up',
  'mlp.Wo': 'ffn_down',
};

function renamed(name: string): string {
  const [, layer, part = ''] = /^(?:layers\.(\d+)\.)?(.*)\.weight$/.exec(name) ?? [];
  const known = TENSORS[part];
  if (!known) throw new Error(name);
  return `${layer ? `blk.${layer}.` : ''}${known}.weight`;
}

function describeModel(config: z.output<typeof configFile>): Record<string, Fact> {
  return {
    'general.architecture': 'modern-bert',
    'general.name': EMBEDDER.name,
    'general.license': 'apache-2.0',
    'general.file_type': MOSTLY_Q8,
    'modern-bert.block_count': config.num_hidden_layers,
    'modern-bert.context_length': config.max_position_embeddings,
    'modern-bert.embedding_length': config.hidden_size,
    'modern-bert.feed_forward_length': config.intermediate_size,
    'modern-bert.hidden_activation': config.hidden_activation,
    'modern-bert.pooling_type': POOLING_BY_FIRST_TOKEN,
    'modern-bert.attention.causal': false,
    'modern-bert.attention.head_count': config.num_attention_heads,
    'modern-bert.attention.layer_norm_epsilon': { float: config.layer_norm_eps },
    'modern-bert.attention.sliding_window': config.local_attention,
    'modern-bert.attention.sliding_window_pattern': config.global_attn_every_n_layers,
    'modern-bert.rope.freq_base': { float: config.global_rope_theta },
    'modern-bert.rope.freq_base_swa': { float: config.local_rope_theta },
  };
}

function describeTokens(
  config: z.output<typeof configFile>,
  { model, added_tokens }: z.output<typeof tokenizerFile>,
): Record<string, Fact> {
  const texts = Array.from({ length: config.vocab_size }, (_, id) => `[PAD${id}]`);
  const ints = texts.map(() => TOKEN.unused);
  for (const [text, id] of Object.entries(model.vocab)) [texts[id], ints[id]] = [text, TOKEN.normal];
  for (const { id, content, special } of added_tokens)
    [texts[id], ints[id]] = [content, special ? TOKEN.control : TOKEN.added];
  return {
    'tokenizer.ggml.model': 'gpt2',
    'tokenizer.ggml.pre': 'granite-embed-multi-97m',
    'tokenizer.ggml.tokens': { texts },
    'tokenizer.ggml.token_type': { ints },
    'tokenizer.ggml.merges': { texts: model.merges.map((pair) => pair.join(' ')) },
    'tokenizer.ggml.bos_token_id': config.bos_token_id,
    'tokenizer.ggml.eos_token_id': config.eos_token_id,
    'tokenizer.ggml.seperator_token_id': config.sep_token_id,
    'tokenizer.ggml.padding_token_id': config.pad_token_id,
    'tokenizer.ggml.add_bos_token': true,
    'tokenizer.ggml.add_eos_token': true,
  };
}

/** Makes the GGUF file that the built-in engine runs. IBM publishes only safetensors. */
export function convertGranite({ folder, path }: Conversion): void {
  const json = (name: string): unknown => JSON.parse(readFileSync(join(folder, name), 'utf8'));
  const config = configFile.parse(json('config.json'));
  const facts = {
    ...describeModel(config),
    ...describeTokens(config, tokenizerFile.parse(json('tokenizer.json'))),
  };
  const tensors = readSafetensors(readFileSync(join(folder, 'model.safetensors')));
  writeGguf(
    path,
    facts,
    tensors.map((tensor) => ({ ...tensor, name: renamed(tensor.name) })),
  );
}
