import type { Net } from '#main/net/index.ts';
import { HearthError } from '#shared/errors.ts';
import type { FoundCalendar } from '#shared/sync.ts';
import { collectionUrl } from './calendars.ts';
import { describe, type Description } from './properties.ts';
import { type Account, type Request, requestFor } from './request.ts';

const MOST_REDIRECTS = 5;
/** These say that there is no calendar server at a path, so another path may be tried. */
const NOT_HERE = /^sync\.errors\.(webPage|redirect|forbidden|missing|status)$/;

/** The password goes only to the host that the user named, those under it, and iCloud's numbered hosts. */
function checkHost(named: URL, url: URL): void {
  const site = named.hostname.replace(/^caldav\.(icloud\.com(\.cn)?)$/, '$1');
  const secure = url.protocol === 'https:' && `.${url.hostname}`.endsWith(`.${site}`);
  if (url.origin !== named.origin && !secure)
    throw new HearthError('sync.errors.otherHost', { name: named.host, other: url.origin });
}

/** The calendars of an account. Its address may be the server's, the account's or one calendar's. */
export async function findCalendars(
  net: Net,
  account: Account,
  signal: AbortSignal,
): Promise<FoundCalendar[]> {
  const named = new URL(account.url);
  const request = requestFor(net, account, signal);

  /** Each has its whole address as its `href`. */
  async function look(start: URL, depth: '0' | '1'): Promise<Description[]> {
    let url = start;
    const following: Request = async (_, init) => {
      for (let hops = 0; ; hops++) {
        checkHost(named, url);
        const response = await request(url, init);
        const location = response.headers.get('location');
        if (!location || hops === MOST_REDIRECTS) return response;
        url = new URL(location, url);
      }
    };
    const found = await describe(following, start.href, depth);
    return found.map((each) => ({ ...each, href: new URL(each.href, url).href }));
  }

  async function from(start: URL): Promise<Description[]> {
    const [here] = await look(start, '0');
    if (!here?.principal || here.holdsEvents) return here ? [here] : [];
    const [principal] = await look(new URL(here.principal, here.href), '0');
    return principal?.home ? look(new URL(principal.home, principal.href), '1') : [];
  }

  let failure: HearthError | undefined;
  for (const path of [
    named.pathname,
    '/.well-known/caldav',
    `${named.pathname.replace(/\/$/, '')}/remote.php/dav/`,
  ]) {
    try {
      const found = (await from(new URL(named.origin + path))).filter(({ holdsEvents }) => holdsEvents);
      for (const { href } of found) checkHost(named, new URL(href));
      if (found.length > 0)
        return found.map(({ href, name, readOnly }) => {
          const url = collectionUrl(href);
          return { url, name: name || (url.split('/').at(-2) ?? ''), readOnly };
        });
      failure = new HearthError('sync.errors.noCalendars', { name: named.host });
    } catch (error) {
      // A web site's front page may lead anywhere, such as to a sign-in on another host.
      const passing =
        error instanceof HearthError && (NOT_HERE.test(error.key) || error.key === 'sync.errors.otherHost');
      if (!passing) throw error;
      failure ??= error;
    }
  }
  throw failure ?? new HearthError('sync.errors.noCalendars', { name: named.host });
}
