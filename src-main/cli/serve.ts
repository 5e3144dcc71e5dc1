import { once } from 'node:events';
import { InvalidArgumentError, type Command } from 'commander';
import { dataFolder } from '#main/config/index.ts';
import { ownFolder } from '#main/owner/index.ts';
import { t } from '#shared/text.ts';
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
  try {
    const state = await core.call('settings.get', {});
    heedSettings(state);
    core.subscribe((event) => {
      // With no window, this is the only place to say that a backup failed.
      if (event.type === 'notify' && event.screen === 'settings') warn(`${event.title}: ${event.body}`);
    });
    const { url, close } = await startApi(core, flags.port ?? state.settings.api.port);
    if (flags.json) printJson({ url });
    else process.stdout.write(`${t('access.api.listening', { url })}\n`);
    await stopped;
    await close();
  } finally {
    await core.close();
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
