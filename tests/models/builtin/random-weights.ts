const WIDTH = 32;
const ALIGNMENT = 32;
const MARKERS = ['<|im_start|>', '<|im_end|>'];
const MERGES = ['{ "', '" :', '": "', '" }', 'a d', 'ad d'];
export const CHATML =
  "{% for m in messages %}{{ '<|im_start|>' + m.role + '\n' + m.content + '<|im_end|>' }}{% endfor %}" +
  "{% if add_generation_prompt %}{{ '<|im_start|>assistant\n' }}{% endif %}";

const int = (value: number): Buffer => Buffer.from(Uint32Array.of(value).buffer);
const long = (value: number): Buffer => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const text = (value: string): Buffer => Buffer.concat([long(Buffer.byteLength(value)), Buffer.from(value)]);
const padded = (bytes: Buffer): Buffer =>
  Buffer.concat([bytes], Math.ceil(bytes.length / ALIGNMENT) * ALIGNMENT);

type Fact = string | number | string[] | number[];

function encoded(value: Fact): Buffer[] {
  if (typeof value === 'string') return [int(8), text(value)];
  if (typeof value === 'number')
    return Number.isInteger(value)
      ? [int(4), int(value)]
      : [int(6), Buffer.from(Float32Array.of(value).buffer)];
  const items = value.map((item) => (typeof item === 'string' ? text(item) : int(item)));
  return [int(9), int(typeof value[0] === 'string' ? 8 : 5), long(value.length), ...items];
}

/** GPT-2's printable stand-ins for the 256 bytes. */
function byteTokens(): string[] {
  let spare = 256;
  const isPrintable = (byte: number): boolean => (byte > 32 && byte < 127) || (byte > 160 && byte !== 173);
  return Array.from({ length: 256 }, (_, byte) => String.fromCharCode(isPrintable(byte) ? byte : spare++));
}

const TOKENS = [...MARKERS, ...byteTokens(), ...MERGES.map((pair) => pair.replace(' ', ''))];

/** The type of each token. A model's words never hold a marker, so it cannot write those that are `barred`. */
export function tokenTypes(...barred: string[]): number[] {
  return TOKENS.map((token) => ([...MARKERS, ...barred].includes(token) ? 3 : 1));
}

interface Architecture {
  name: string;
  facts: Record<string, Fact>;
  /** The tensors of its layers, with their sizes. */
  layers: Record<string, number[]>[];
}

const SQUARE = [WIDTH, WIDTH];
const FEED_FORWARD = { 'ffn_gate.weight': SQUARE, 'ffn_up.weight': SQUARE, 'ffn_down.weight': SQUARE };
const ATTENTION = { 'attn_k.weight': SQUARE, 'attn_v.weight': SQUARE, 'attn_output.weight': SQUARE };

const LLAMA: Architecture = {
  name: 'llama',
  facts: {},
  layers: [
    {
      'attn_norm.weight': [WIDTH],
      'ffn_norm.weight': [WIDTH],
      'attn_q.weight': SQUARE,
      ...ATTENTION,
      ...FEED_FORWARD,
    },
  ],
};

const QWEN_LAYER = { 'attn_norm.weight': [WIDTH], 'post_attention_norm.weight': [WIDTH], ...FEED_FORWARD };

/** Qwen3.5's: a recurrent layer, whose state cannot be taken back by a token, and one of attention. */
export const HYBRID: Architecture = {
  name: 'qwen35',
  facts: {
    full_attention_interval: 2,
    'rope.dimension_count': 8,
    'rope.dimension_sections': [2, 1, 1, 0],
    'ssm.conv_kernel': 4,
    'ssm.inner_size': WIDTH,
    'ssm.state_size': WIDTH,
    'ssm.time_step_rank': 1,
    'ssm.group_count': 1,
  },
  layers: [
    {
      ...QWEN_LAYER,
      'attn_qkv.weight': [WIDTH, 3 * WIDTH],
      'attn_gate.weight': SQUARE,
      'ssm_conv1d.weight': [4, 3 * WIDTH],
      'ssm_dt.bias': [1],
      ssm_a: [1],
      'ssm_beta.weight': [WIDTH, 1],
      'ssm_alpha.weight': [WIDTH, 1],
      'ssm_norm.weight': [WIDTH],
      'ssm_out.weight': SQUARE,
    },
    {
      ...QWEN_LAYER,
      ...ATTENTION,
      'attn_q.weight': [WIDTH, 2 * WIDTH],
      'attn_q_norm.weight': [WIDTH],
      'attn_k_norm.weight': [WIDTH],
    },
  ],
};

/** A real GGUF file of a layer or two with random weights, and nearly a token per byte. It writes nonsense, quickly. */
export function tinyGguf(extra: Record<string, Fact> = {}, seed = 1, architecture = LLAMA): Buffer {
  const shape = Object.entries({
    context_length: 32_768,
    embedding_length: WIDTH,
    feed_forward_length: WIDTH,
    block_count: architecture.layers.length,
    'attention.head_count': 1,
    'attention.layer_norm_rms_epsilon': 1e-5,
    ...architecture.facts,
  });
  const facts = Object.entries({
    'general.architecture': architecture.name,
    ...Object.fromEntries(shape.map(([key, value]) => [`${architecture.name}.${key}`, value])),
    'tokenizer.ggml.model': 'gpt2',
    'tokenizer.ggml.pre': 'smollm',
    'tokenizer.ggml.tokens': TOKENS,
    'tokenizer.ggml.token_type': tokenTypes(),
    'tokenizer.ggml.merges': MERGES,
    'tokenizer.ggml.bos_token_id': 0,
    'tokenizer.ggml.eos_token_id': 1,
    'tokenizer.chat_template': CHATML,
    ...extra,
  });
  const shapes: [string, number[]][] = [
    ['token_embd.weight', [WIDTH, TOKENS.length]],
    ['output.weight', [WIDTH, TOKENS.length]],
    ['output_norm.weight', [WIDTH]],
    ...architecture.layers.flatMap((layer, at) =>
      Object.entries(layer).map(([name, sizes]): [string, number[]] => [`blk.${at}.${name}`, sizes]),
    ),
  ];
  const random = (): number => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647 - 0.5;
  let data = Buffer.alloc(0);
  const tensors = shapes.flatMap(([name, sizes]) => {
    const offset = data.length;
    // A recurrent state must fade, and slowly, so that the model's words depend on all that it has read.
    const steady = name.endsWith('ssm_a') ? -0.01 : 1;
    const weights = Float32Array.from({ length: sizes.reduce((a, b) => a * b) }, () =>
      sizes.length > 1 ? random() : steady,
    );
    data = padded(Buffer.concat([data, Buffer.from(weights.buffer)]));
    return [text(name), int(sizes.length), ...sizes.map(long), int(0), long(offset)];
  });
  const entries = facts.flatMap(([key, value]) => [text(key), ...encoded(value)]);
  const header = [
    Buffer.from('GGUF'),
    int(3),
    long(shapes.length),
    long(facts.length),
    ...entries,
    ...tensors,
  ];
  return Buffer.concat([padded(Buffer.concat(header)), data]);
}
