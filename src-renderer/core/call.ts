import { platform } from '#platform';
import type { AppEvent } from '#shared/app-events.ts';
import { valueOf } from '#shared/bridge.ts';
import type { CommandInput, CommandName, CommandOutput } from '#shared/commands/index.ts';

/** Runs a command. A failure rejects with a message that is fit to show. */
export async function call<Name extends CommandName>(
  name: Name,
  input: CommandInput<Name>,
): Promise<CommandOutput<Name>> {
  return valueOf(await platform.call(name, input)) as CommandOutput<Name>;
}

const listeners = new Set<(event: AppEvent) => void>();

// One subscription for the window, since the bridge copies each event for each subscriber.
platform.subscribe((event) => {
  for (const listener of listeners) listener(event);
});

/** Returns a function that unsubscribes. */
export function onAppEvent(listener: (event: AppEvent) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
