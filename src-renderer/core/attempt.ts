import type { CommandInput, CommandName, CommandOutput } from '#shared/commands/index.ts';
import { messageOf } from '#shared/errors.ts';
import { t } from '#shared/text.ts';
import { toast } from '../ui/toast.tsx';
import { call } from './call.ts';

/** Waits for work that a click began. A failure becomes a toast and gives null, so this never rejects. */
export async function reported<Value>(work: Promise<Value>): Promise<{ value: Value } | null> {
  try {
    return { value: await work };
  } catch (error) {
    toast(messageOf(error), { tone: 'danger' });
    return null;
  }
}

/** Runs a command for a click, with its failure `reported`. */
export function attempt<Name extends CommandName>(
  name: Name,
  input: CommandInput<Name>,
): Promise<{ value: CommandOutput<Name> } | null> {
  return reported(call(name, input));
}

/** Says what a change made by hand did, with a button that takes it back. */
export function offerUndo(text: string, undoId: string): void {
  toast(text, {
    action: { label: t('common.undo'), onClick: () => void attempt('activity.undo', { runId: undoId }) },
  });
}
