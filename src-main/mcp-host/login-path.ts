import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

const SHELL_MILLISECONDS = 5000;
const MARK = '__hearth_path__';
const SYSTEM_FOLDER = /^(\/usr(\/local)?)?\/s?bin\/?$/;

function askLoginShell(): Promise<string> {
  // Interactive, since version managers are set up in files that only such a shell reads.
  // Detached, so that it cannot take the terminal.
  const shell = spawn(process.env.SHELL ?? '/bin/sh', ['-ilc', `echo ${MARK}; printenv PATH; echo ${MARK}`], {
    stdio: ['ignore', 'pipe', 'ignore'],
    detached: true,
  });
  const { promise, resolve: give } = Promise.withResolvers<string>();
  const timer = setTimeout(give, SHELL_MILLISECONDS, '');
  let output = '';
  shell.stdout.setEncoding('utf8').on('data', (text: string) => {
    const [, path = '', rest] = (output += text).split(MARK);
    if (rest !== undefined) give(path.trim());
  });
  shell.on('error', () => give('')).on('close', () => give(''));
  return promise.finally(() => {
    clearTimeout(timer);
    shell.stdout.destroy();
    shell.kill('SIGKILL');
  });
}

/** All of a terminal's PATH is the user's choice. Of the desktop's, only what was put before the system's folders is. */
function chosenFolders(folders: string[]): string[] {
  const system = folders.findIndex((folder) => SYSTEM_FOLDER.test(folder));
  return process.env.TERM || system < 0 ? folders : folders.slice(0, system);
}

/** The PATH to run a command with. An app started from the desktop lacks what the user's shell adds. */
export async function pathFor(command: string): Promise<string> {
  const own = process.env.PATH ?? '';
  const folders = own.split(delimiter);
  const found = folders.some((folder) => existsSync(resolve(folder, command)));
  if (process.platform === 'win32' || (found && !process.versions.electron)) return own;
  const all = [...chosenFolders(folders), ...(await askLoginShell()).split(delimiter), ...folders];
  return [...new Set(all)].filter(Boolean).join(delimiter);
}
