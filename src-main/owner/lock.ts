import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { makeDataFolder } from '#main/config/index.ts';
import { codeOf } from '#shared/errors.ts';

/**
 * Takes the data folder's lock, and gives the function that releases it; null while another process has it.
 * SQLite supplies the lock: it is the operating system's own on every platform, so it dies with its holder.
 */
export function tryLock(home: string): (() => void) | null {
  makeDataFolder(home);
  const file = new Sqlite(join(home, 'hearth.lock'), { timeout: 0 });
  try {
    file.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return () => void file.close();
  } catch (error) {
    file.close();
    if (codeOf(error) === 'SQLITE_BUSY') return null;
    throw error;
  }
}
