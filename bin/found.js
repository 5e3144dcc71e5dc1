// Where set-up found the programs that Hearth needs. The command line reads this on every start.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = join(dirname(fileURLToPath(import.meta.url)), '..');
export const NODE_VERSION = 24;

const NODE_PROGRAM = process.platform === 'win32' ? 'node.exe' : 'node';
const RECORD = join(ROOT, '.runtime', 'programs.json');

export function isRecentNode(version) {
  return Number(/^v(\d+)/.exec(version)?.[1]) >= NODE_VERSION;
}

/** @returns {{ node?: string, ollama?: string }} */
export function found() {
  try {
    return JSON.parse(readFileSync(RECORD, 'utf8'));
  } catch {
    return {};
  }
}

/** A recent Node that is already on this machine: the one on record, else one on the PATH or among `others`. */
export function recentNode(...others) {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .filter(Boolean)
    .map((folder) => join(folder, NODE_PROGRAM));
  const versionOf = (node) => spawnSync(node, ['--version'], { encoding: 'utf8' }).stdout ?? '';
  return [found().node, ...onPath, ...others].filter(Boolean).find((node) => isRecentNode(versionOf(node)));
}

export function remember(name, program) {
  const programs = found();
  if (programs[name] === program) return;
  mkdirSync(dirname(RECORD), { recursive: true });
  writeFileSync(RECORD, JSON.stringify({ ...programs, [name]: program }, null, 2));
}

/** Lets child processes find a program by its name. */
export function addToPath(program, place) {
  const folders = [dirname(program), process.env.PATH].filter(Boolean);
  process.env.PATH = (place === 'last' ? folders.reverse() : folders).join(delimiter);
}
