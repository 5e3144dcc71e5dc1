import { type Bridge, valueOf } from '#shared/bridge.ts';
import type { CommandInput, CommandName, CommandOutput } from '#shared/commands/index.ts';
import { inPageOrder } from '#shared/media.ts';
import type { Platform } from './platform.ts';

declare global {
  interface Window {
    hearth: Bridge;
  }
}

const { call, subscribe, pathOf } = window.hearth;

async function ask<Name extends CommandName>(
  name: Name,
  input: CommandInput<Name>,
): Promise<CommandOutput<Name>> {
  return valueOf(await call(name, input)) as CommandOutput<Name>;
}

export const HAS_POINTER: boolean = true;

export const platform: Platform = {
  user: 'owner',
  call,
  subscribe,
  translation: () => ask('desktop.translation', {}),
  copy: (text) => ask('desktop.copy', { text }),
  openLink: (url) => ask('desktop.openLink', { url }),
  pickPages: async () => inPageOrder(await ask('desktop.pickFiles', {})),
  pathOf,
  drafts: () => ask('desktop.drafts', {}),
  keepDraft: (key, json) => ask('desktop.keepDraft', { key, json }),
};
