import type { Token } from 'node-llama-cpp';
import type { Snapshots } from './snapshots.ts';
import type { Space } from './space.ts';
import { commonStart } from './tokens.ts';

export interface Reader {
  /**
   * Brings the sequence to the end of `tokens`, reading only what neither memory nor a snapshot holds, and says how
   * many tokens those held. The state after `fixed` is saved on the way. What was read before a Stop is kept.
   *
   * A recurrent model gets a checkpoint after the `settled` tokens. It has few, so none is spent on a draft.
   */
  reach: (tokens: Token[], fixed: Token[], signal: AbortSignal, settled?: number) => Promise<number>;
  /** Reads on from where the sequence stands. */
  read: (tokens: Token[], signal: AbortSignal) => Promise<void>;
}

export function createReader(space: Space, snapshots: Snapshots): Reader {
  // Stop waits for a batch, so a long prompt goes in by half ones. A whole one takes a request and the guesses after it.
  const batchTokens = space.sequence.context.batchSize / 2;

  async function read(tokens: Token[], signal: AbortSignal): Promise<void> {
    for (let at = 0; at < tokens.length; at += batchTokens) {
      signal.throwIfAborted();
      await space.sequence.evaluateWithoutGeneratingNewTokens(tokens.slice(at, at + batchTokens));
    }
  }

  /** A recurrent model can only go back to a checkpoint, so this may keep less than the two have in common. */
  async function keepCommon(tokens: Token[]): Promise<number> {
    await space.sequence.adaptStateToTokens(tokens, false);
    return space.sequence.nextTokenIndex;
  }

  return {
    read,
    async reach(tokens, fixed, signal, settled = tokens.length) {
      const usable = commonStart(fixed, tokens).length;
      let held = await keepCommon(tokens);
      if (held < usable) {
        const restored = await snapshots.restore(fixed);
        held = restored ? usable : await keepCommon(fixed);
        if (!restored) {
          await read(fixed.slice(held), signal);
          await snapshots.save();
        }
        await space.sequence.takeCheckpoint();
        held = Math.min(held, await keepCommon(tokens));
      }
      await read(tokens.slice(space.sequence.nextTokenIndex, settled), signal);
      if (space.sequence.nextTokenIndex === settled) await space.sequence.takeCheckpoint();
      await read(tokens.slice(space.sequence.nextTokenIndex), signal);
      return held;
    },
  };
}
