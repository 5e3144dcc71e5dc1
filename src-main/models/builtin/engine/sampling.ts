import type { Token } from 'node-llama-cpp';

/** The share of the probability that choices are made from. */
const TOP_P = 0.9;
/** Words go in circles once they end in one run of tokens this many times over, and this many tokens in all. */
const CIRCLE = { rounds: 3, tokens: 32 };

export type Candidate = [token: Token, logit: number];
export type Sample = (from: Candidate[], temperature: number) => Token | undefined;

/** Mulberry32: the same seed gives the same reply. */
function seeded(seed: number): () => number {
  let state = seed | 0;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

export function createSampler(seed?: number): Sample {
  const random = seed === undefined ? Math.random : seeded(seed);
  return (from, temperature) => {
    const ranked = from.toSorted((a, b) => b[1] - a[1]);
    const [best] = ranked;
    if (!best || temperature === 0) return best?.[0];
    const weights = ranked.map(([, logit]) => Math.exp((logit - best[1]) / temperature));
    let left = random() * TOP_P * weights.reduce((sum, weight) => sum + weight);
    return (ranked[weights.findIndex((weight) => (left -= weight) <= 0)] ?? best)[0];
  };
}

/** The token with which words that go in circles would go round again. */
export function circling(written: Token[]): Token | undefined {
  for (let round = 1; round * CIRCLE.rounds <= written.length; round++) {
    const repeated = Math.max(round * CIRCLE.rounds, CIRCLE.tokens) - round;
    let same = 0;
    while (same < repeated && written.at(-1 - same) === written.at(-1 - same - round)) same++;
    if (same === repeated) return written.at(-round);
  }
  return undefined;
}
