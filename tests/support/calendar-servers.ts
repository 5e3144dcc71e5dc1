import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { CALENDAR_PYTHON } from '../../scripts/setup/calendar-servers.js';
import { freePort } from './free-port.ts';

export const USER = 'kit';
export const PASSWORD = 'open sesame';
/** On Radicale, this user may read Kit's calendars and change nothing. */
export const GUEST = 'guest';

const RIGHTS = `[root]\nuser: .+\ncollection:\npermissions: R
[own]\nuser: .+\ncollection: {user}(/.*)?\npermissions: RrWw
[shared]\nuser: ${GUEST}\ncollection: ${USER}/.+\npermissions: r\n`;
const AUTHORIZATION = `Basic ${Buffer.from(`${USER}:${PASSWORD}`).toString('base64')}`;

function radicale(folder: string, port: number): string[] {
  writeFileSync(join(folder, 'users'), `${USER}:${PASSWORD}\n${GUEST}:${PASSWORD}\n`);
  writeFileSync(join(folder, 'rights'), RIGHTS);
  const settings = [
    `[server]\nhosts = 127.0.0.1:${port}`,
    `[auth]\ntype = htpasswd\nhtpasswd_filename = ${join(folder, 'users')}\nhtpasswd_encryption = plain\ndelay = 0`,
    `[rights]\ntype = from_file\nfile = ${join(folder, 'rights')}`,
    `[storage]\nfilesystem_folder = ${join(folder, 'data')}`,
    '[logging]\nlevel = critical',
  ];
  writeFileSync(join(folder, 'config'), settings.join('\n'));
  return ['-m', 'radicale', '--config', join(folder, 'config')];
}

function xandikos(folder: string, port: number): string[] {
  return [
    ...['-m', 'xandikos', 'serve', '--directory', join(folder, 'data'), '--state-dir', join(folder, 'state')],
    ...['--listen-address', '127.0.0.1', '--port', String(port), '--no-detect-systemd'],
    ...['--current-user-principal', `/${USER}/`, '--autocreate'],
  ];
}

export interface CalendarServer {
  origin: string;
  folder: string;
  /** A request as Kit. */
  ask: (method: string, url: string, body?: string) => Promise<Response>;
  /** Makes an empty calendar, and gives its address. */
  newCalendar: () => Promise<string>;
  close: () => Promise<void>;
}

/** A real CalDAV server on loopback. Xandikos asks for no password. */
export async function startCalendarServer(kind: 'Radicale' | 'Xandikos'): Promise<CalendarServer> {
  if (!existsSync(CALENDAR_PYTHON))
    throw new Error(`${kind} is not installed. "npm run test:unit" installs it.`);
  const folder = mkdtempSync(join(tmpdir(), 'hearth-dav-'));
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const child = spawn(CALENDAR_PYTHON, (kind === 'Radicale' ? radicale : xandikos)(folder, port), {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let said = '';
  child.stderr.on('data', (data: Buffer) => (said = (said + data.toString()).slice(-2000)));
  const ended = once(child, 'exit');
  const ask: CalendarServer['ask'] = (method, url, body) =>
    fetch(url, {
      method,
      body,
      headers: { authorization: AUTHORIZATION, ...(body && { 'content-type': 'text/calendar' }) },
    });
  while (!(await ask('OPTIONS', origin).catch(() => null))) {
    if (child.exitCode !== null) throw new Error(`${kind} did not start: ${said}`);
    await setTimeout(100);
  }
  let calendars = 0;
  return {
    origin,
    folder,
    ask,
    async newCalendar() {
      const url = `${origin}/${USER}/${kind === 'Xandikos' ? 'calendars/' : ''}family-${++calendars}/`;
      const { status } = await ask('MKCALENDAR', url);
      if (status !== 201) throw new Error(`${kind} answered MKCALENDAR with ${status}`);
      return url;
    },
    async close() {
      child.kill('SIGKILL');
      await ended;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export interface OtherDevice {
  sync: () => Promise<void>;
  /** The text of each event, unfolded, by its file's name. */
  files: () => Record<string, string>;
  /** Null deletes it. */
  write: (name: string, text: string | null) => void;
}

/** vdirsyncer, keeping a folder of files in step with one calendar. */
export function otherDevice(folder: string, url: string): OtherDevice {
  const events = join(folder, 'events');
  mkdirSync(events);
  const settings = [
    `[general]\nstatus_path = ${JSON.stringify(join(folder, 'status'))}`,
    '[pair family]\na = "phone"\nb = "server"\ncollections = null',
    `[storage phone]\ntype = "filesystem"\npath = ${JSON.stringify(events)}\nfileext = ".ics"`,
    `[storage server]\ntype = "caldav"\nurl = "${url}"\nusername = "${USER}"\npassword = "${PASSWORD}"`,
  ];
  writeFileSync(join(folder, 'config'), settings.join('\n'));
  const run = (command: string): Promise<unknown> =>
    promisify(execFile)(CALENDAR_PYTHON, ['-m', 'vdirsyncer', '--config', join(folder, 'config'), command]);
  let discovered: Promise<unknown> | undefined;
  return {
    async sync() {
      await (discovered ??= run('discover'));
      await run('sync');
    },
    files: () =>
      Object.fromEntries(
        readdirSync(events).map((name) => [
          name,
          readFileSync(join(events, name), 'utf8').replace(/\r?\n[ \t]/g, ''),
        ]),
      ),
    write: (name, text) =>
      text === null ? rmSync(join(events, name)) : writeFileSync(join(events, name), text),
  };
}
