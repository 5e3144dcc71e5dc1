import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import { readdirSync, readSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Database } from 'better-sqlite3';
import { z } from 'zod';
import type { BackupReason } from '#shared/commands/backups.ts';
import { flushFile, renameDurably } from './durable.ts';
import { readNote, writeNote } from './notes.ts';

export const DATABASE = 'hearth.db';

/** A backup is named after its time and its reason. */
const NAME = /^(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d)-(\d{3})Z-(daily|manual|version|replaced)\b/;
/** The backups' names, newest first. Their times cannot tell that, since the clock may have been wrong. */
const ORDER = '.backup-order.json';
const CLOCK_SLACK_MILLISECONDS = 3_600_000;
/** Where SQLite's file header holds `user_version`. */
const VERSION_OFFSET = 60;

export interface StoredBackup {
  /** A copy of the database or, for what a restore replaced, a folder laid out like the data folder. */
  path: string;
  at: number;
  reason: BackupReason;
}

export function databasePath(home: string): string {
  return join(home, DATABASE);
}

export function backupsFolder(home: string): string {
  return join(home, 'backups');
}

/** Names a backup that is about to be made, and notes that it is the newest. */
export function nextBackupPath(home: string, at: number, ending: string): string {
  const name = `${new Date(at).toISOString().replace(/[:.]/g, '-')}-${ending}`;
  writeNote(join(home, ORDER), [name, ...listBackups(home).map(({ path }) => basename(path))]);
  return join(backupsFolder(home), name);
}

/** Writes a whole copy of an open database. It gets its name only once it is complete, sound and on the disk. */
export function copyDatabase(db: Database, to: string, check?: (copy: string) => void): void {
  const partial = `${to}.partial`;
  try {
    db.prepare('VACUUM INTO ?').run(partial);
    check?.(partial);
    flushFile(partial);
    renameDurably(partial, to);
  } finally {
    for (const leftover of [partial, `${partial}-journal`]) rmSync(leftover, { force: true });
  }
}

export function backUp(db: Database, home: string, reason: string): void {
  mkdirSync(backupsFolder(home), { recursive: true });
  copyDatabase(db, nextBackupPath(home, Date.now(), `${reason}.db`));
}

function describe(folder: string, name: string): StoredBackup[] {
  const path = join(folder, name);
  const [, day, hours, minutes, seconds, milliseconds, reason] = NAME.exec(name) ?? [];
  if (!name.endsWith('.db') && reason !== 'replaced') return [];
  const at = Date.parse(`${day}T${hours}:${minutes}:${seconds}.${milliseconds}Z`);
  if (!Number.isNaN(at)) return [{ path, at, reason: reason as BackupReason }];
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats ? [{ path, at: stats.mtimeMs, reason: 'other' }] : [];
}

/** Newest first. A `.db` file that the user put there counts too. */
export function listBackups(home: string): StoredBackup[] {
  const folder = backupsFolder(home);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const noted = (readNote(join(home, ORDER), z.array(z.string())) ?? []).toReversed();
  const rank = ({ path }: StoredBackup): number => noted.lastIndexOf(basename(path));
  // Of those that were never noted, one from the future is the least likely to be the newest.
  const isPast = ({ at }: StoredBackup): number => Number(at <= Date.now() + CLOCK_SLACK_MILLISECONDS);
  return names
    .flatMap((name) => describe(folder, name))
    .sort((a, b) => rank(b) - rank(a) || isPast(b) - isPast(a) || b.at - a.at);
}

/** The version in the header of an SQLite file. Null for any other file. */
export function versionInHeader(path: string): number | null {
  const header = Buffer.alloc(VERSION_OFFSET + 4);
  const file = openSync(path, 'r');
  try {
    readSync(file, header);
  } finally {
    closeSync(file);
  }
  return header.toString('latin1').startsWith('SQLite format 3\0')
    ? header.readInt32BE(VERSION_OFFSET)
    : null;
}

export function newestBackup(home: string, latestVersion: number): string | null {
  const copies = listBackups(home).filter(({ reason }) => reason !== 'replaced');
  return copies.find(({ path }) => (versionInHeader(path) ?? Infinity) <= latestVersion)?.path ?? null;
}
