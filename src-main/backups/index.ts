import { rm } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { databasePath, listBackups, type StoredBackup } from '#main/storage/backups.ts';
import { log, logError } from '#main/storage/log.ts';
import type { Services } from '#main/tools/services.ts';
import {
  RESTORE_WAITS,
  type Backup,
  type backupCommands,
  type BackupFolder,
} from '#shared/commands/backups.ts';
import type { Handlers } from '#shared/commands/define.ts';
import { HearthError, messageOf } from '#shared/errors.ts';
import { t } from '#shared/text.ts';
import { noteDay } from './age.ts';
import { exportEverything } from './export.ts';
import { withHousekeeping } from './housekeeping.ts';
import { onThread } from './on-thread.ts';
import { filesAt, totalBytes } from './parts.ts';
import { heldPowers, settlePowers } from './powers.ts';
import { checkRestore, discardChecked } from './restore.ts';
import { makeBackup } from './rotation.ts';
import { clearScratch } from './scratch.ts';
import { checkFolder, chosenFolder, copyToFolder, lastCopyTo } from './second-folder.ts';
import { commitRestore } from './swap.ts';

export { checkRestore, discardChecked, restoreAtOnce } from './restore.ts';
export { finishRestore } from './swap.ts';

/** Late enough to stay out of the way of the start. */
const FIRST_LOOK_MILLISECONDS = 20_000;
const LOOK_MILLISECONDS = 15 * 60_000;

type Place = 'daily' | 'second';

export interface Backups {
  handlers: Handlers<typeof backupCommands>;
  close: () => Promise<void>;
}

async function withSize(backup: StoredBackup): Promise<Backup> {
  return { ...backup, bytes: totalBytes(await filesAt(dirname(backup.path), basename(backup.path))) };
}

/** Needs no open database, so it also serves when that is damaged. */
export function describeBackups(home: string): Promise<Backup[]> {
  return Promise.all(listBackups(home).map(withSize));
}

export function openBackups(services: Services, resident: boolean): Backups {
  const { home, config, events, now } = services;
  const closing = new AbortController();
  let queue: Promise<unknown> = Promise.resolve();
  let checkedId: string | undefined;
  /** Why the last backup failed on this disk, and in the second folder. */
  const problems: Record<Place, string | null> = { daily: null, second: null };
  let timer = resident ? setTimeout(look, FIRST_LOOK_MILLISECONDS) : undefined;

  noteDay(home, now());
  clearScratch(home);

  /** One job at a time, so that none removes what another is reading. */
  function inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const done = queue.then(() => (closing.signal.throwIfAborted(), work()));
    queue = done.catch(() => undefined).then(() => events.changed('backups'));
    return done;
  }

  function dayOf(at: number): string {
    return new Intl.DateTimeFormat('en-CA', { timeZone: config.timeZone() }).format(at);
  }

  /** The user is told when a place begins to fail, and not at every try. */
  function report(place: Place, error: unknown): void {
    if (closing.signal.aborted) return;
    logError('backup', error);
    const body = messageOf(error);
    if (!problems[place])
      events.emit({ type: 'notify', title: t(`backups.${place}.failed`), body, screen: 'settings' });
    problems[place] = body;
  }

  async function backUp(reason: 'daily' | 'manual'): Promise<StoredBackup> {
    const backup = await withHousekeeping(services, () => makeBackup(home, now(), reason));
    problems.daily = null;
    log('backup', { reason });
    return backup;
  }

  async function copyTo(folder: string, anew = false): Promise<void> {
    await copyToFolder(services, folder, { day: dayOf(now()), anew, signal: closing.signal });
    problems.second = null;
    log('backup', { reason: 'second' });
  }

  async function backUpIfDue(): Promise<void> {
    noteDay(home, now());
    const days = listBackups(home).flatMap(({ reason, at }) => (reason === 'daily' ? [dayOf(at)] : []));
    if (!days.includes(dayOf(now()))) await backUp('daily');
  }

  /** A drive that was missing gets its copy at the first look after its return. */
  async function copyIfDue(): Promise<void> {
    const folder = chosenFolder(services);
    if (!folder) return;
    const last = lastCopyTo(services, folder);
    if (last && dayOf(last.at) === dayOf(now()) && !problems.second) return;
    if (!checkedId) clearScratch(home);
    await copyTo(folder);
  }

  /** It asks the clock each time, since timers stand still while the computer sleeps. */
  function look(): void {
    timer = setTimeout(look, LOOK_MILLISECONDS);
    inTurn(backUpIfDue).catch((error: unknown) => report('daily', error));
    inTurn(copyIfDue).catch((error: unknown) => report('second', error));
  }

  async function describeFolder(): Promise<BackupFolder | null> {
    const path = chosenFolder(services);
    if (!path) return null;
    const problem = await checkFolder(services, path).then(() => problems.second, messageOf);
    return { path, copiedAt: lastCopyTo(services, path)?.at ?? null, problem };
  }

  const handlers: Backups['handlers'] = {
    'backups.list': async () => ({
      backups: await describeBackups(home),
      problem: problems.daily,
      held: heldPowers(home, config),
      folder: await describeFolder(),
    }),
    'backups.create': () =>
      inTurn(async () => {
        const backup = await withSize(await backUp('manual'));
        const folder = chosenFolder(services);
        if (folder) await copyTo(folder).catch((error: unknown) => report('second', error));
        return backup;
      }),
    'backups.setFolder': ({ path }) =>
      inTurn(async () => {
        const folder = path && resolve(path);
        if (folder) await copyTo(folder, true);
        config.set([{ path: ['backups', 'folder'], value: folder }]);
      }),
    'backups.verify': () => inTurn(() => onThread('verify', { path: databasePath(home) })),
    'backups.remove': ({ path }) =>
      inTurn(async () => {
        if (!listBackups(home).some((backup) => backup.path === path)) throw new HearthError('backups.gone');
        await rm(path, { recursive: true });
      }),
    'backups.export': ({ path }, { signal }) =>
      inTurn(() => exportEverything(services, path, dayOf(now()), AbortSignal.any([signal, closing.signal]))),
    'backups.check': ({ path }, { signal }) =>
      inTurn(async () => {
        checkedId = undefined;
        const restorable = await checkRestore(home, path, AbortSignal.any([signal, closing.signal]));
        checkedId = restorable.id;
        return restorable;
      }),
    'backups.discard': () => inTurn(() => ((checkedId = undefined), discardChecked(home))),
    'backups.restore': ({ id }) =>
      inTurn(() => {
        if (id !== checkedId) throw new HearthError('backups.restore.notChecked');
        checkedId = undefined;
        commitRestore(home, now());
        log('restore');
        events.changed(RESTORE_WAITS);
      }),
    'backups.settle': ({ ids, on }) => {
      settlePowers(home, config, ids, on);
      events.changed('backups');
    },
  };

  return {
    handlers,
    async close() {
      clearTimeout(timer);
      closing.abort();
      await queue;
    },
  };
}
