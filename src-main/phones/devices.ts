import { hash, randomBytes, randomInt } from 'node:crypto';
import type { Store } from '#main/storage/index.ts';
import { HearthError } from '#shared/errors.ts';
import { CODE_DIGITS, CODE_MINUTES, CODE_TRIES, type Device } from '#shared/phones/devices.ts';

type Row = Omit<Device, 'listOnly'> & { listOnly: number };

const SECRET_BYTES = 32;
const CODE_MILLISECONDS = CODE_MINUTES * 60_000;
/** A device's last visit is noted this finely, so that not every request writes. */
const SEEN_MILLISECONDS = 60_000;

function select(store: Store, where: string, ...values: unknown[]): Device[] {
  const rows = store.all<Row>(
    `SELECT device.id, device.name, member_id AS memberId, members.name AS member, list_only AS listOnly,
       paired_at AS pairedAt, seen_at AS seenAt
     FROM phones_devices AS device JOIN members ON members.id = member_id WHERE ${where} ORDER BY device.id`,
    ...values,
  );
  return rows.map((row) => ({ ...row, listOnly: row.listOnly === 1 }));
}

export function listDevices(store: Store): Device[] {
  return select(store, 'true');
}

export function getDevice(store: Store, id: number | undefined): Device {
  const [device] = select(store, 'device.id = ?', id ?? null);
  if (!device) throw new HearthError('access.phones.unpaired');
  return device;
}

export function revokeDevice(store: Store, id: number): void {
  const { changes } = store.run('DELETE FROM phones_devices WHERE id = ?', id);
  if (changes === 0) throw new HearthError('access.phones.unknown', { id });
}

/** Looks up the secret that a phone has shown, and notes its visit. */
export function acceptDevice(store: Store, secret: string, now: number): Device | undefined {
  const [device] = select(store, 'hash = ?', hash('sha256', secret));
  if (device && Math.abs(now - device.seenAt) > SEEN_MILLISECONDS)
    store.unflushed(() => store.run('UPDATE phones_devices SET seen_at = ? WHERE id = ?', now, device.id));
  return device;
}

/** It takes the place of the member's last one. */
export function makeCode(
  store: Store,
  memberId: number,
  listOnly: boolean,
  now: number,
): { code: string; expiresAt: number } {
  const code = String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, '0');
  store.run(
    'INSERT OR REPLACE INTO phones_codes (member_id, hash, list_only, made_at) VALUES (?, ?, ?, ?)',
    ...[memberId, hash('sha256', code), Number(listOnly), now],
  );
  return { code, expiresAt: now + CODE_MILLISECONDS };
}

/** Uses a code up, and gives what it was made for. */
function spendCode(store: Store, typed: string, now: number): { memberId: number; listOnly: number } {
  store.run('DELETE FROM phones_codes WHERE ? NOT BETWEEN made_at AND made_at + ?', now, CODE_MILLISECONDS);
  const found = store.get<{ memberId: number; listOnly: number }>(
    'DELETE FROM phones_codes WHERE hash = ? RETURNING member_id AS memberId, list_only AS listOnly',
    hash('sha256', typed.normalize('NFKC').replace(/[\s\p{Pd}]/gu, '')),
  );
  if (found) return found;
  store.run('UPDATE phones_codes SET wrong_tries = wrong_tries + 1');
  const { changes } = store.run('DELETE FROM phones_codes WHERE wrong_tries >= ?', CODE_TRIES);
  throw new HearthError(changes > 0 ? 'access.phones.tooManyTries' : 'access.phones.wrongCode', {
    minutes: CODE_MINUTES,
  });
}

/** A member's code that has crossed the network unencrypted may have been read, so it is spent and pairs nothing. */
export function pairDevice(
  store: Store,
  { code, name, encrypted }: { code: string; name: string; encrypted: boolean },
  now: number,
): { secret: string; device: Device } {
  const { memberId, listOnly } = spendCode(store, code, now);
  if (encrypted === Boolean(listOnly))
    throw new HearthError(listOnly ? 'access.phones.listCode' : 'access.phones.appCode');
  const secret = randomBytes(SECRET_BYTES).toString('base64url');
  const { id } = store.run(
    'INSERT INTO phones_devices (hash, name, member_id, list_only, paired_at, seen_at) VALUES (?, ?, ?, ?, ?, ?)',
    ...[hash('sha256', secret), name, memberId, listOnly, now, now],
  );
  return { secret, device: getDevice(store, id) };
}
