import type { Token } from 'node-llama-cpp';
import { TEMPERATURE } from '../../temperature.ts';
import type { CallSettings, Output, Prompt, Warming } from '../../types.ts';
import { Failure } from './failure.ts';
import { createReader } from './reader.ts';
import { createSampler } from './sampling.ts';
import { openSnapshots } from './snapshots.ts';
import { SPARE_TOKENS, type Space } from './space.ts';
import { layoutOf } from './template.ts';
import { commonStart, vocabularyOf } from './tokens.ts';
import { createWriter } from './writer.ts';

/** Where the profile sets no limit. Words in place of a call are a remark, and a small model may never end one. */
const MAX_SAID_TOKENS = 1024;

export interface Chat {
  answer: (
    prompt: Prompt,
    settings: CallSettings,
    emit: (output: Output) => void,
    signal: AbortSignal,
  ) => Promise<void>;
  warm: (prompt: Prompt, settings: CallSettings, warming: Warming, signal: AbortSignal) => Promise<void>;
}

/** `origin` names the model file and the engine that a snapshot is good for. */
export function openChat(space: Space, snapshotFolder: string, origin: string): Chat {
  const { model, flashAttention, kvCacheKeyType, kvCacheValueType } = space.sequence.context;
  const shape = [origin, flashAttention, kvCacheKeyType, kvCacheValueType].join();
  const snapshots = openSnapshots(snapshotFolder, shape, space);
  const reader = createReader(space, snapshots);
  const vocabulary = vocabularyOf(model);
  const layout = layoutOf(model);

  /** Made from the fixed messages alone, so that nothing a user wrote can get into a snapshot. */
  function fixedPart(prompt: Prompt, { think }: CallSettings): Token[] {
    if (prompt.fixed === undefined) return [];
    return layout.ahead({ ...prompt, messages: prompt.messages.slice(0, prompt.fixed) }, think);
  }

  function roomAfter(tokens: Token[], { contextTokens }: CallSettings): number {
    const room = contextTokens - tokens.length - SPARE_TOKENS;
    if (room <= 0) throw new Failure('overflow');
    return room;
  }

  return {
    async answer(prompt, settings, emit, signal) {
      const { think, seed, maxTokens, temperature } = settings;
      const { format } = prompt;
      const tokens = layout.whole(prompt, think);
      const room = roomAfter(tokens, settings);
      await space.fit(tokens.length, signal);
      const fixed = fixedPart(prompt, settings);
      // What is new is left to the writer, which reads its end in one batch with the first step.
      const stops = space.sequence.needsCheckpoints
        ? [layout.settled(prompt, think)]
        : [fixed, space.sequence.contextTokens];
      const start = Math.max(...stops.map((stop) => commonStart(tokens.slice(0, -1), stop).length));
      const cachedTokens = await reader.reach(tokens.slice(0, start), fixed, signal);

      const writer = createWriter({
        space,
        reader,
        vocabulary,
        unread: tokens.slice(start),
        request: prompt.messages.findLast(({ role }) => role === 'user')?.text ?? '',
        maxTokens: Math.min(maxTokens ?? Infinity, room),
        maxSaid: maxTokens ?? MAX_SAID_TOKENS,
        sample: createSampler(seed),
        temperature: temperature === undefined ? TEMPERATURE : { call: temperature, words: temperature },
        emit,
        signal,
      });
      const ended =
        (!think || (await writer.thought())) && (await (format ? writer.json(format) : writer.words()));
      const usage = { promptTokens: tokens.length, cachedTokens, outputTokens: writer.written() };
      emit({ type: 'end', reason: ended ? 'stop' : 'length', usage });
    },

    async warm(prompt, settings, { draft = '', idle }, signal) {
      const fixed = fixedPart(prompt, settings);
      if (idle && (await snapshots.has(fixed))) return;
      // The last word may still change, and a recurrent model cannot take it back.
      const typed = space.sequence.needsCheckpoints ? draft.replace(/\S*$/, '') : draft;
      const tokens = layout.ahead(prompt, settings.think, typed.trim());
      roomAfter(tokens, settings);
      await space.fit(tokens.length, signal);
      await reader.reach(tokens, fixed, signal, layout.ahead(prompt, settings.think).length);
    },
  };
}
