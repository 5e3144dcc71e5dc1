import type { CommandInput, CommandName, CommandOutput } from '#shared/commands/index.ts';

/** Commands that the phone answers itself. */
export type Local = {
  [Name in CommandName]?: (input: CommandInput<Name>) => CommandOutput<Name> | Promise<CommandOutput<Name>>;
};
