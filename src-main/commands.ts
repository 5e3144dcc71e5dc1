import type { Events } from '#main/events/index.ts';
import type { Reply } from '#shared/bridge.ts';
import type { Identity } from '#shared/callers.ts';
import type { Caller, Command, Handlers } from '#shared/commands/define.ts';
import type { Call } from '#shared/commands/index.ts';
import { HearthError, messageOf } from '#shared/errors.ts';
import { heardBy } from '#shared/hearing.ts';
import { parseInput } from '#shared/validate.ts';

/** Runs a command whose name and input are not yet trusted. */
export type Execute = (name: string, input: unknown, caller: Caller) => Promise<unknown>;
/** The same for a process border, where a failure is a value. */
export type Dispatch = (name: string, input: unknown, caller: Caller) => Promise<Reply>;

/** The core as one caller finds it: the commands that it may call, and the events that it may hear. */
export interface Line {
  call: Call;
  subscribe: Events['subscribe'];
}

export function lineOf(
  identity: Identity,
  call: (name: string, input: unknown) => Promise<unknown>,
  subscribe: Events['subscribe'],
): Line {
  return {
    call: call as Call,
    subscribe: (listener) =>
      subscribe((news) => {
        const heard = heardBy(identity, news);
        if (heard) listener(heard);
      }),
  };
}

export function executor<Table extends Record<string, Command>>(
  table: Table,
  handlers: Handlers<Table>,
): Execute {
  return async (name, input, caller) => {
    const command = Object.hasOwn(table, name) ? table[name] : undefined;
    if (!command) throw new HearthError('core.command.unknown', { name });
    if (caller.role !== 'owner' && !command.guests.includes(caller.role))
      throw new HearthError('access.notOpen');
    const handler = handlers[name] as (input: unknown, caller: Caller) => unknown;
    return await handler(parseInput(command.input, input, 'core.command.invalid', name), caller);
  };
}

export function dispatcher<Table extends Record<string, Command>>(
  table: Table,
  handlers: Handlers<Table>,
): Dispatch {
  const execute = executor(table, handlers);
  return (name, input, caller) =>
    execute(name, input, caller).then(
      (value) => ({ ok: true, value }),
      (error: unknown) => ({ ok: false, message: messageOf(error) }),
    );
}
