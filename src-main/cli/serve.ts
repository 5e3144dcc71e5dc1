import { once } from 'node:events';
import { InvalidArgumentError, type Command } from 'commander';
import { dataFolder } from '#main/config/index.ts';
import { followPhoneSettings } from '#main/http/phones/switch.ts';
import { ownFolder } from '#main/owner/index.ts';
import { t } from '#shared/text.ts';
import { describePhones } from './phones.ts';
import { heedSettings, jsonOption, printJson, stopSignal, warn, type JsonFlag } from './session.ts';

const LAST_PORT = 65_535;

function port(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > LAST_PORT)
    throw new InvalidArgumentError(t('access.serve.notPort'));
  return Number(value);
}

async function serve(flags: JsonFlag & { port?: number }): Promise<void> {
  const { startApi } = await import('#main/http/server.ts');
  const core = await ownFolder(dataFolder());
  const stopped = once(stopSignal(), 'abort');
  const door = followPhoneSettings(core);
  try {
    const state = await core.call('settings.get', {});
    heedSettings(state);
    core.subscribe((event) => {
      // With no window, this is the only place to say that a backup failed.
      if (event.type === 'notify' && event.screen === 'settings') warn(`${event.title}: ${event.body}`);
    });
    const { url, close } = await startApi(core, flags.port ?? state.settings.api.port);
    await door.settled();
    const phones = await core.call('phones.status', {});
    if (phones.problem) warn(phones.problem);
    const lines = [t('access.api.listening', { url }), ...(phones.open ? describePhones(phones) : [])];
    if (flags.json) printJson({ url, phones: phones.open ? phones.door : null });
    else process.stdout.write(`${lines.join('\n')}\n`);
    await stopped;
    await close();
  } finally {
    await door.close().finally(core.close);
  }
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description(t('access.serve.about'))
    .option('--port <number>', t('access.serve.port'), port)
    .addOption(jsonOption())
    .action(serve);
}
