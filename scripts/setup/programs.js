import { spawn, spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT } from '../../bin/found.js';

/** Something that the user must put right. It is shown without a stack. */
export class SetupError extends Error {}

/** Set-up talks on standard error, which leaves standard output to the command itself. */
export function say(message) {
  console.error(`hearth: ${message}`);
}

export function executable(name) {
  return process.platform === 'win32' ? `${name}.exe` : name;
}

/** Every program of that name on the PATH. */
export function onPath(name) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, executable(name))).filter(isFile);
}

export function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** What a program prints, or null if it fails. */
export function outputOf(program, args) {
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8', maxBuffer: 2 ** 26 });
  return status === 0 ? stdout : null;
}

/** Runs a program in the project's folder, and gives its exit code. */
export function run(program, args, options = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
    child.on('error', reject);
    child.on('exit', (code) => resolve(code ?? 1));
  });
}

/** Runs a step of the set-up, which must succeed. */
export async function step(doing, program, args, options = {}) {
  say(`${doing}…`);
  const code = await run(program, args, { stdio: ['ignore', 2, 2], ...options });
  if (code !== 0) throw new SetupError(`${doing} failed. The lines above give the cause.`);
}

/** The script behind an installed package's command, to be run by Node on any system. */
export function scriptOf(name, command = name) {
  const folder = join(ROOT, 'node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, typeof bin === 'string' ? bin : bin[command]);
}
