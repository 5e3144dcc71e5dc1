import { TokenBias, type ControlledEvaluateInputItem, type LlamaModel, type Token } from 'node-llama-cpp';
import type { Candidate } from './sampling.ts';

/** The model's likeliest tokens, among which each choice is made. */
const LIKELIEST = 40;
/** More than any two logits differ by, and little enough to leave them their precision. */
const LIFT = 256;

/**
 * Reads a token, and asks for the likeliest tokens after it and for those of `also`. Only a sampler that keeps its top few
 * spares the library from sorting the whole vocabulary, so `also` is lifted to be among them.
 */
export function weighing(model: LlamaModel, token: Token, also: Token[]): ControlledEvaluateInputItem {
  const topK = LIKELIEST + new Set(also).size;
  const tokenBias = TokenBias.for(model).set(also, { logit: LIFT });
  return [token, { generateNext: { logits: true, options: { temperature: 1, topP: 1, topK, tokenBias } } }];
}

/** The answer to `weighing`, with the model's own logits. */
export function candidatesIn(logits: Iterable<Candidate>, also: Token[]): Candidate[] {
  return Array.from(logits, ([token, logit]) => [token, also.includes(token) ? logit - LIFT : logit]);
}
