// Reasons to think that the user did not ask for a change. Under either policy it is then proposed, not made.
import type { Message } from '#main/models/index.ts';
import type { Tool } from '#main/tools/tool.ts';
import type { Understood } from '#main/understanding/index.ts';
import type { Today } from '#shared/dates/index.ts';
import { t } from '#shared/text.ts';
import { offerOf } from '../context/offers.ts';
import { invented } from './grounding.ts';
import { isPlainly, ordersNothing } from './policy.ts';

export interface Circumstances {
  understood: Understood[];
  /** Nothing fitted the request well. */
  unclear: boolean;
  /** A document or a picture came with it. */
  attached: boolean;
  today: Today;
}

const QUOTED_CHARACTERS = 60;

/** `grounds` holds what the user said and what tools gave, and nothing that a model wrote this turn. */
export function doubtOf(
  tool: Tool,
  args: unknown,
  grounds: Message[],
  circumstances: Circumstances,
): string | null {
  const { understood, unclear, attached, today } = circumstances;
  if (attached) return t('core.doubt.attached');
  const words = tool.effect === 'write' && invented(args, offerOf(tool).parameters, grounds, today);
  if (words) return t('core.doubt.invented', { words: words.slice(0, QUOTED_CHARACTERS) });
  if (ordersNothing(understood, [tool]))
    return t(
      understood.some((part) => isPlainly('question', part)) ? 'core.doubt.question' : 'core.doubt.remark',
    );
  return unclear ? t('core.doubt.unclear') : null;
}
