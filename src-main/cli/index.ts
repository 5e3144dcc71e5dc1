import { Console } from 'node:console';
import { Command, CommanderError } from 'commander';
import { dataFolder, speakAsSetIn } from '#main/config/index.ts';
import { messageOf } from '#shared/errors.ts';
import { t } from '#shared/text.ts';
import manifest from '../../package.json' with { type: 'json' };
import { addAgents } from './agents.ts';
import { addAsk } from './ask.ts';
import { addBackup } from './backup.ts';
import { addDoctor } from './doctor.ts';
import { addExtract } from './extract.ts';
import { addImport } from './import.ts';
import { addIndex } from './index-documents.ts';
import { addMcp } from './mcp.ts';
import { addPhones } from './phones.ts';
import { addRoute } from './route.ts';
import { addServe } from './serve.ts';
import { EXIT, fail, isStop } from './session.ts';
import { addSetup } from './setup.ts';
import { addSync } from './sync.ts';
import { addToken } from './token.ts';
import { addTool } from './tool.ts';

// Standard output is for the command's own answer, whatever a library has to say.
globalThis.console = new Console(process.stderr);
speakAsSetIn(dataFolder());

const headings: Partial<Record<string, string>> = {
  'Usage:': t('cli.help.usage'),
  'Arguments:': t('cli.help.arguments'),
  'Options:': t('cli.help.options'),
  'Commands:': t('cli.help.commands'),
};

const program = new Command('hearth')
  .description(t('cli.about'))
  .version(manifest.version, '-V, --version', t('cli.help.version'))
  .helpOption('-h, --help', t('cli.help.show'))
  .helpCommand('help [command]', t('cli.help.show'))
  .configureHelp({ styleTitle: (heading) => headings[heading] ?? heading })
  // A suggestion would follow the cause, which has to be the last line.
  .showSuggestionAfterError(false)
  .exitOverride();

for (const add of [
  addAsk,
  addRoute,
  addAgents,
  addTool,
  addImport,
  addExtract,
  addIndex,
  addSync,
  addBackup,
  addMcp,
  addServe,
  addToken,
  addPhones,
  addSetup,
  addDoctor,
])
  add(program);

program.parseAsync(process.argv.slice(2), { from: 'user' }).catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.usage;
  else if (isStop(error)) fail(t('cli.stopped'), EXIT.stopped);
  else fail(messageOf(error));
});
