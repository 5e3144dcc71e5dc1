import type { z } from 'zod';
import { accessCommands } from './access.ts';
import { activityCommands, lastChangeCommands } from './activity.ts';
import { agentCommands, agentFileCommands } from './agents.ts';
import { automationCommands } from './automation.ts';
import { backupCommands } from './backups.ts';
import { calendarCommands } from './calendar.ts';
import { chatCommands } from './chat.ts';
import { choreCommands } from './chores.ts';
import type { OutputOf } from './define.ts';
import { deletedCommands } from './deleted.ts';
import type { desktopCommands, EarlyCommands } from './desktop.ts';
import { endpointCommands } from './endpoints.ts';
import { extractionCommands } from './extraction.ts';
import { fileCommands } from './files.ts';
import { householdCommands } from './household.ts';
import { importingCommands } from './importing.ts';
import { knowledgeCommands } from './knowledge.ts';
import { mcpCommands } from './mcp.ts';
import { memberCommands } from './members.ts';
import { memoryCommands } from './memory.ts';
import { menuCommands } from './menu.ts';
import { pantryCommands } from './pantry.ts';
import { phoneCommands } from './phones.ts';
import { privacyCommands } from './privacy.ts';
import { recipeCommands } from './recipes.ts';
import { settingsCommands } from './settings.ts';
import { setupCommands } from './setup.ts';
import { shoppingCommands } from './shopping.ts';
import { skillCommands } from './skills.ts';
import { syncCommands } from './sync.ts';
import { welcomeCommands } from './welcome.ts';

/** Every command of the core. */
export const commands = {
  ...accessCommands,
  ...activityCommands,
  ...agentCommands,
  ...agentFileCommands,
  ...automationCommands,
  ...backupCommands,
  ...calendarCommands,
  ...chatCommands,
  ...choreCommands,
  ...deletedCommands,
  ...endpointCommands,
  ...extractionCommands,
  ...fileCommands,
  ...householdCommands,
  ...importingCommands,
  ...knowledgeCommands,
  ...lastChangeCommands,
  ...mcpCommands,
  ...memberCommands,
  ...memoryCommands,
  ...menuCommands,
  ...pantryCommands,
  ...phoneCommands,
  ...privacyCommands,
  ...recipeCommands,
  ...settingsCommands,
  ...setupCommands,
  ...shoppingCommands,
  ...skillCommands,
  ...syncCommands,
  ...welcomeCommands,
};

type Table = typeof commands & typeof desktopCommands & EarlyCommands;

export type CoreCommandName = keyof typeof commands;
export type CommandName = keyof Table;
export type CommandInput<Name extends CommandName> = z.input<Table[Name]['input']>;
export type CommandOutput<Name extends CommandName> = OutputOf<Table[Name]>;

/** Runs a command, wherever its handler lives. */
export type Call<Names extends CommandName = CoreCommandName> = <Name extends Names>(
  name: Name,
  input: CommandInput<Name>,
) => Promise<CommandOutput<Name>>;
