import { getCookie, setCookie } from 'hono/cookie';
import type { Core, Line } from '#main/core.ts';
import { HearthError } from '#shared/errors.ts';
import { isEncrypted, type Visit } from '../app.ts';

/** A paired phone, for one request. */
export interface Visitor {
  deviceId: number;
  line: Line;
  /** Aborts when the phone is revoked or the door closes. Its runs outlive a request, and end with this. */
  gone: AbortSignal;
}

export interface Visitors {
  /** Throws for a phone that is not paired. */
  admit: (visit: Visit) => Promise<Visitor>;
  close: () => void;
}

/** The longest that browsers keep a cookie. Every visit starts it again. */
const COOKIE_SECONDS = 400 * 86_400;

/** Over https the browser keeps it from http, from scripts and from other sites. */
function cookieOf(visit: Visit): string {
  return isEncrypted(visit) ? '__Host-hearth' : 'hearth-list';
}

export function giveSecret(visit: Visit, secret: string): void {
  const maxAge = secret ? COOKIE_SECONDS : 0;
  setCookie(visit, cookieOf(visit), secret, {
    path: '/',
    httpOnly: true,
    sameSite: 'Strict',
    secure: isEncrypted(visit),
    maxAge,
  });
}

export function openVisitors(core: Core): Visitors {
  const present = new Map<number, AbortController>();

  function dismissAllBut(ids: number[]): void {
    for (const [id, gone] of present) {
      if (ids.includes(id)) continue;
      present.delete(id);
      gone.abort(new HearthError('access.phones.unpaired'));
    }
  }

  async function welcome(): Promise<number[]> {
    const { listOverHttp } = (await core.call('settings.get', {})).settings.phones;
    const devices = await core.call('phones.devices', {});
    return devices.filter(({ listOnly }) => listOverHttp || !listOnly).map(({ id }) => id);
  }

  const unsubscribe = core.subscribe((news) => {
    if (news.type === 'changed' && news.topics.some((topic) => topic === 'phones' || topic === 'settings'))
      welcome().then(dismissAllBut, () => dismissAllBut([]));
  });

  return {
    async admit(visit) {
      const secret = getCookie(visit, cookieOf(visit)) ?? '';
      const identity = await core.call('phones.identify', { secret, encrypted: isEncrypted(visit) });
      const deviceId = identity?.reach.phone?.deviceId;
      if (!identity || deviceId === undefined) throw new HearthError('access.phones.unpaired');
      const gone = present.get(deviceId) ?? new AbortController();
      present.set(deviceId, gone);
      giveSecret(visit, secret);
      return { deviceId, line: core.as(identity, gone.signal), gone: gone.signal };
    },
    close() {
      unsubscribe();
      dismissAllBut([]);
    },
  };
}
