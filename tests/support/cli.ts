import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import { tempFolder } from './core.ts';

export const CLI = join(import.meta.dirname, '../../bin/hearth.js');

/** A data folder with these settings as its config.yaml. */
export function homeWith(settings: object) {
  const home = tempFolder();
  writeFileSync(join(home, 'config.yaml'), stringify(settings));
  return home;
}

/** Starts the built CLI as a process of its own. `ended` gives its exit code, its JSON lines and its last line of standard error. */
export function startCli(home: string, args: string[], env = {}) {
  const child = spawn(process.execPath, [CLI, ...args], {
    env: { ...process.env, HEARTH_HOME: home, ...env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (data) => (output.stdout += data));
  child.stderr.on('data', (data) => (output.stderr += data));
  const ended = once(child, 'close').then(([code]) => ({
    code,
    ...output,
    cause: output.stderr.trimEnd().split('\n').at(-1),
    json: args.includes('--json')
      ? output.stdout
          .split('\n')
          .filter(Boolean)
          .map((line) => JSON.parse(line))
      : [],
  }));
  return { child, output, ended };
}

export function runCli(home: string, args: string[], env = {}) {
  return startCli(home, args, env).ended;
}
