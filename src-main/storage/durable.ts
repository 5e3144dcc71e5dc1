import { closeSync, fsyncSync, openSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import { codeOf } from '#shared/errors.ts';

function flush(path: string, mode: 'r' | 'r+'): void {
  const file = openSync(path, mode);
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** Waits until a file's content is on the disk. Windows does that only for a file that is open for writing. */
export function flushFile(path: string): void {
  flush(path, process.platform === 'win32' ? 'r+' : 'r');
}

/** Waits until a folder's list of names is on the disk, where the system has a way to ask for that. */
export function flushFolder(path: string): void {
  try {
    flush(path, 'r');
  } catch (error) {
    if (!/^(EPERM|EACCES|EISDIR|EINVAL|ENOTSUP)$/.test(codeOf(error) ?? '')) throw error;
  }
}

/** A rename that a power cut cannot take back. */
export function renameDurably(from: string, to: string): void {
  renameSync(from, to);
  flushFolder(dirname(to));
}
