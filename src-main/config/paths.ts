import { chmodSync, existsSync, mkdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { codeOf } from '#shared/errors.ts';

const FOR_OTHERS = 0o077;
/** The mark of a folder that is meant for everybody, such as /tmp. */
const STICKY = 0o1000;

export function dataFolder(): string {
  const { HEARTH_HOME, APPDATA, XDG_DATA_HOME } = process.env;
  if (HEARTH_HOME) return resolve(HEARTH_HOME);
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Hearth');
  if (process.platform === 'win32') return join(APPDATA ?? join(homedir(), 'AppData', 'Roaming'), 'Hearth');
  return join(XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'hearth');
}

/** On Windows a folder has no such mode, and takes its permissions from the one above it. */
export function isPrivate(folder: string): boolean {
  return process.platform === 'win32' || (statSync(folder).mode & FOR_OTHERS) === 0;
}

/** Makes the data folder, or closes one that exists to other users. Where that cannot be done, `doctor` says so. */
export function makeDataFolder(home: string): void {
  mkdirSync(home, { recursive: true, mode: 0o700 });
  if (isPrivate(home) || statSync(home).mode & STICKY) return;
  try {
    chmodSync(home, 0o700);
  } catch (error) {
    if (!/^(EPERM|ENOTSUP|ENOSYS)$/.test(codeOf(error) ?? '')) throw error;
  }
}

/** A path in the installation, whether that is a checkout, a build or a package. */
export function installed(...parts: string[]): string {
  let root = import.meta.dirname;
  while (!existsSync(join(root, 'package.json')) && root !== dirname(root)) root = dirname(root);
  return join(root, ...parts);
}

export function expandHome(path: string): string {
  return /^~([/\\]|$)/.test(path) ? join(homedir(), path.slice(1)) : path;
}
