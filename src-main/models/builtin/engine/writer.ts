import type { Token } from 'node-llama-cpp';
import type { JsonSchema, Output } from '../../types.ts';
import { candidatesIn, weighing } from './candidates.ts';
import { Failure } from './failure.ts';
import { forcedTokens, likelyTokens } from './foresight.ts';
import { advance, continuations, isComplete, mayEnd, startOf, type Place } from './grammar.ts';
import type { Reader } from './reader.ts';
import { circling, type Candidate, type Sample } from './sampling.ts';
import type { Space } from './space.ts';
import { commonStart, createDecoder, type Vocabulary } from './tokens.ts';

const END_OF_THOUGHT = '</think>';
/** In the constrained form, what follows this is words and no call. */
const SAYING = '{"say":"';

export interface Writing {
  space: Space;
  reader: Reader;
  vocabulary: Vocabulary;
  /** The end of the prompt, which is read together with the first step. */
  unread: Token[];
  /** The user's last message, from which values are often copied. */
  request: string;
  maxTokens: number;
  /** A lower limit, for words in the constrained form. */
  maxSaid: number;
  sample: Sample;
  temperature: { call: number; words: number };
  emit: (output: Output) => void;
  signal: AbortSignal;
}

/** Each says whether the model came to its own end, and not to the limit. */
export interface Writer {
  thought: () => Promise<boolean>;
  words: () => Promise<boolean>;
  json: (schema: JsonSchema) => Promise<boolean>;
  written: () => number;
}

/** How much of the text's end could be the start of the tag. */
function overlap(text: string, tag: string): number {
  let length = Math.min(text.length, tag.length - 1);
  while (length > 0 && !text.endsWith(tag.slice(0, length))) length--;
  return length;
}

export function createWriter(writing: Writing): Writer {
  const { space, reader, vocabulary, request, maxTokens, maxSaid, sample, temperature, emit, signal } =
    writing;
  const { encode, decode, isControl, isEnd } = vocabulary;
  const { batchSize, model } = space.sequence.context;
  const textOf = createDecoder(vocabulary);
  let { unread } = writing;
  const written: Token[] = [];

  /** Guesses that the sequence has read already, each with what the model would write after it. */
  let guessed: { token: Token; next: Candidate[] }[] = [];

  /**
   * One step of the model, in which it also reads all that was written since the last, and any guesses after that.
   * `alsoWeigh` has an entry for this choice and for that after each guess, or none where there will be no choice.
   */
  async function candidates(
    alsoWeigh: (Token[] | undefined)[] = [[]],
    guesses: Token[] = [],
  ): Promise<Candidate[]> {
    const right = commonStart(
      unread,
      guessed.map(({ token }) => token),
    ).length;
    const known = guessed[right - 1]?.next;
    [unread, guessed] = [unread.slice(right), guessed.slice(right)];
    if (known && unread.length === 0) return known;
    const end = space.sequence.nextTokenIndex;
    if (guessed.length > 0)
      await space.sequence.eraseContextTokenRanges([{ start: end - guessed.length, end }]);

    await space.fit(space.sequence.nextTokenIndex + unread.length + guesses.length, signal);
    const batch = unread.slice(guesses.length - batchSize);
    await reader.read(unread.slice(0, -batch.length), signal);
    unread = [];
    signal.throwIfAborted();
    const last = batch.length - 1;
    const results = await space.sequence.controlledEvaluate(
      [...batch, ...guesses].map((token, index) => {
        const also = alsoWeigh[index - last];
        return also ? weighing(model, token, also) : token;
      }),
    );
    const after = (index: number): Candidate[] =>
      candidatesIn(results[last + index]?.next.logits ?? [], alsoWeigh[index] ?? []);
    guessed = guesses.map((token, index) => ({ token, next: after(index + 1) }));
    return after(0);
  }

  function write(tokens: Token[]): string {
    const taken = tokens.slice(0, maxTokens - written.length);
    written.push(...taken);
    unread = [...unread, ...taken];
    return taken.map(textOf).join('');
  }

  function say(type: 'text' | 'thinking', text: string): void {
    if (text) emit({ type, text });
  }

  function nextWord(from: Candidate[]): Token | undefined {
    const again = circling(written);
    return sample(
      from.filter(([token]) => token !== again),
      temperature.words,
    );
  }

  function waysOn(place: Place): Token[] {
    return continuations(place)
      .flatMap((way) => [way, way.slice(0, 1)])
      .flatMap((way) => encode(way).slice(0, 1));
  }

  async function chosenToken(place: Place, reply: string): Promise<Token | undefined> {
    // A recurrent model cannot take a wrong guess back.
    const likely = space.sequence.needsCheckpoints ? [] : likelyTokens(vocabulary, place, reply, request);
    const guesses = likely.slice(0, maxTokens - written.length - 1);
    const places = [place, ...guesses.map((_, index) => advance(place, decode(guesses.slice(0, index + 1))))];
    // The grammar's own ways on are weighed too, in case the model likes none of them.
    const weighed = await candidates(
      places.map((each) => (forcedTokens(vocabulary, each).length > 0 ? undefined : waysOn(each))),
      guesses,
    );
    const fitting = weighed.filter(([token]) => {
      if (isControl(token)) return isEnd(token) && mayEnd(place);
      const text = decode([token]);
      return text !== '' && advance(place, text).length > 0;
    });
    return reply.startsWith(SAYING) && fitting.length > 1
      ? nextWord(fitting)
      : sample(fitting, temperature.call);
  }

  return {
    written: () => written.length,

    async thought() {
      let held = '';
      while (written.length < maxTokens) {
        const token = nextWord((await candidates()).filter(([each]) => !isEnd(each)));
        if (token === undefined) break;
        held += write([token]);
        const end = held.indexOf(END_OF_THOUGHT);
        const certain = end < 0 ? held.length - overlap(held, END_OF_THOUGHT) : end;
        say('thinking', held.slice(0, certain));
        held = held.slice(certain);
        if (end < 0) continue;
        write(encode('\n\n'));
        return true;
      }
      return false;
    },

    async words() {
      while (written.length < maxTokens) {
        const token = nextWord(await candidates());
        if (token === undefined || isEnd(token)) return true;
        say('text', write([token]));
      }
      return false;
    },

    async json(schema) {
      let place = startOf(schema);
      let reply = '';
      const thought = written.length;
      while (!isComplete(place)) {
        if (written.length >= maxTokens) return false;
        if (reply.startsWith(SAYING) && written.length - thought >= maxSaid) return false;
        let tokens = forcedTokens(vocabulary, place);
        if (tokens.length === 0) {
          const token = await chosenToken(place, reply);
          if (token === undefined) throw new Failure('failed', 'no token fits the format of the reply');
          if (isEnd(token)) break;
          tokens = [token];
        }
        place = advance(place, decode(tokens.slice(0, maxTokens - written.length)));
        const text = write(tokens);
        reply += text;
        say('text', text);
      }
      return true;
    },
  };
}
