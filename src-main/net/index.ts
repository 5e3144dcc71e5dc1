import { lookup } from 'node:dns/promises';
import type { Config } from '#main/config/index.ts';
import { codeOf, HearthError } from '#shared/errors.ts';
import { OLLAMA_CLOUD, type Purpose } from '#shared/privacy.ts';
import type { Endpoint, McpServer } from '#shared/settings.ts';
import { hostOf, isLoopback, isPrivateAddress } from './addresses.ts';
import { errands, type Errand, type Logbook } from './errand.ts';
import type { FindProxy } from './proxy.ts';
import type { Route } from './transport.ts';

export { errands, isLoopback, type Errand, type FindProxy, type Logbook };

export type Fetch = (url: string | URL, init?: RequestInit) => Promise<Response>;

/** The one way out. No other folder opens a connection to another machine. */
export interface Net {
  /**
   * For a model server at `url`. Under `localOnly` it reaches only loopback and that server, if trusted. In any mode,
   * no redirect leads from the user's machines to a cloud, or from one cloud to another.
   */
  toEndpoint: (endpoint: Endpoint & { url: string }) => Fetch;
  /** For an MCP server and its sign-in. Under `localOnly` it leaves loopback only with `allowRemote`. It follows no redirect. */
  toServer: (server: Pick<McpServer, 'url' | 'allowRemote'>) => Fetch;
  /** For a CalDAV server, on the same terms. Its password never crosses the internet unencrypted. */
  toCalendar: (calendar: { url: string; allowRemote: boolean }) => Fetch;
  /** For an address that the user chose. It carries none of their data, so `localOnly` lets it pass. */
  toChosen: (url: string | URL, init?: RequestInit, purpose?: Purpose) => Promise<Response>;
  /** For an address that a page chose. It may not lead to a private machine other than the page's own. */
  fromPage: (page: URL) => Fetch;
}

/** How one request goes. */
interface Passage {
  route: Route;
  purpose: Purpose;
  errand?: Errand;
  /** Who gets it in the end, if that is a cloud. */
  cloud?: string | null;
}

const MAX_REDIRECTS = 10;
const NEVER_CONNECTED =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|UND_ERR_CONNECT_TIMEOUT)$/;

/** Whether a request to `url`, made for this endpoint, stays on the user's own machines. */
export function staysLocal(endpoint: Endpoint & { url: string }, url = new URL(endpoint.url)): boolean {
  if (endpoint.provider === 'anthropic') return false;
  return isLoopback(url) || (endpoint.trusted && url.origin === new URL(endpoint.url).origin);
}

async function isPrivate(url: URL): Promise<boolean> {
  if (isLoopback(url)) return true;
  // Behind a proxy, public names may not resolve here at all.
  const found = await lookup(hostOf(url), { all: true }).catch(() => []);
  return found.some(({ address }) => isPrivateAddress(address));
}

function withoutCredentials(init: RequestInit): RequestInit {
  const kept = [...new Headers(init.headers)].filter(([name]) => !/auth|cookie|key/.test(name));
  return { ...init, headers: kept };
}

function sizeOf({ pathname, search }: URL, { body }: RequestInit): number {
  const content = body instanceof URLSearchParams ? body.toString() : body;
  const known = typeof content === 'string' || ArrayBuffer.isView(content) || content instanceof ArrayBuffer;
  return Buffer.byteLength(pathname + search) + (known ? Buffer.byteLength(content as string) : 0);
}

function checkProtocol(url: URL): void {
  if (!/^https?:$/.test(url.protocol)) throw new HearthError('core.net.protocol', { url: url.href });
}

export function createNet(config: Config, logbook?: Logbook, findProxy?: FindProxy): Net {
  async function depart(url: URL, init: RequestInit, passage: Passage): Promise<Response> {
    const { send } = await import('./transport.ts');
    const { route, purpose, errand, cloud } = passage;
    init.signal?.throwIfAborted();
    if (!logbook || (isLoopback(url) && !cloud)) return send(url, init, route, findProxy);
    const entry = logbook.left({
      host: cloud ?? url.host,
      purpose,
      agent: errand?.agent ?? null,
      model: errand?.model ?? null,
      cloud: Boolean(cloud && errand),
      bytes: sizeOf(url, init),
    });
    // A request that is stopped before its answer may still be charged for.
    let taken = true;
    try {
      const response = await send(url, init, route, findProxy);
      taken = response.ok;
      logbook.answered(entry, response.status);
      return response;
    } catch (error) {
      taken = !NEVER_CONNECTED.test(codeOf(error) ?? '');
      throw error;
    } finally {
      if (errand) errand.entry = taken ? entry : undefined;
    }
  }

  /** Follows redirects, asking `judge` about every hop. It throws for one that is not allowed. */
  async function follow(
    address: string | URL,
    init: RequestInit,
    judge: (url: URL) => Promise<Passage>,
  ): Promise<Response> {
    let url = new URL(address);
    for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
      checkProtocol(url);
      const response = await depart(url, init, await judge(url));
      const location = response.headers.get('location');
      if (response.status < 300 || response.status > 399 || !location) return response;
      await response.body?.cancel();
      const next = new URL(location, url);
      if (next.origin !== url.origin) init = withoutCredentials(init);
      url = next;
    }
    throw new HearthError('core.net.redirects', { url: String(address), count: MAX_REDIRECTS });
  }

  /** A gateway to a cloud can be on loopback too. */
  function isGateway(url: URL): boolean {
    return Object.values(config.get().endpoints).some(
      ({ provider, url: own }) =>
        provider === 'anthropic' && own && isLoopback(new URL(own)) && new URL(own).port === url.port,
    );
  }

  /** A model stays open for a whole run or indexing pass, in which the user may take the mark off its machine. */
  function isStillOwn(url: URL): boolean {
    const marked = Object.values(config.get().endpoints).filter(({ trusted }) => trusted);
    return isLoopback(url) || marked.some(({ url: own }) => own && new URL(own).origin === url.origin);
  }

  async function judgeModelRequest(endpoint: Endpoint & { url: string }, url: URL): Promise<Passage> {
    const errand = errands.getStore();
    const purpose = errand?.purpose ?? 'check';
    const own = new URL(endpoint.url);
    const led = url.origin !== own.origin;
    const stays = staysLocal(endpoint) && staysLocal(endpoint, url) && !(led && isGateway(url));
    if (stays && (!errand || isStillOwn(url))) {
      const relayed = errand?.recipient === OLLAMA_CLOUD;
      if (relayed && config.get().localOnly)
        throw new HearthError('models.cloudModel', { model: errand.model });
      return { route: 'direct', purpose, errand, cloud: relayed ? OLLAMA_CLOUD : null };
    }
    const { host } = url;
    if (config.get().localOnly) throw new HearthError('core.net.localOnly', { host });
    if (led) throw new HearthError('privacy.errors.redirect', { host, endpoint: own.host });
    if (errand && errand.recipient !== host) throw new HearthError('privacy.errors.otherRecipient', { host });
    return { route: (await isPrivate(url)) ? 'direct' : 'public', purpose, errand, cloud: host };
  }

  /** Once a request has been to a public address, it never goes on to a private one. */
  function outward(purpose: Purpose, mayEnter: (url: URL) => boolean): (url: URL) => Promise<Passage> {
    let wasPublic = false;
    return async (url) => {
      const inside = await isPrivate(url);
      if (inside && (wasPublic || !mayEnter(url)))
        throw new HearthError('core.net.private', { host: url.host });
      wasPublic ||= !inside;
      return { route: inside ? 'direct' : 'public', purpose };
    };
  }

  /** A server says where else to go, and one on the internet may not point into the user's network. */
  async function routeFrom(own: string, url: URL): Promise<Route> {
    const inside = await isPrivate(url);
    if (inside && !(await isPrivate(new URL(own))))
      throw new HearthError('core.net.private', { host: url.host });
    return inside ? 'direct' : 'public';
  }

  const isKeptIn = (url: URL, allowRemote: boolean): boolean =>
    !isLoopback(url) && !allowRemote && config.get().localOnly;

  return {
    toEndpoint:
      (endpoint) =>
      (address, init = {}) =>
        follow(address, init, (url) => judgeModelRequest(endpoint, url)),
    toServer:
      ({ url: own = '', allowRemote }) =>
      async (address, init = {}) => {
        const url = new URL(address);
        checkProtocol(url);
        if (isKeptIn(url, allowRemote)) throw new HearthError('mcp.cause.localOnly', { host: url.host });
        return depart(url, init, { route: await routeFrom(own, url), purpose: 'mcp' });
      },
    toCalendar:
      ({ url: own, allowRemote }) =>
      async (address, init = {}) => {
        const url = new URL(address);
        const { host } = url;
        checkProtocol(url);
        if (isKeptIn(url, allowRemote)) throw new HearthError('sync.errors.localOnly', { host });
        const route = await routeFrom(own, url);
        if (route === 'public' && url.protocol === 'http:')
          throw new HearthError('sync.errors.unencrypted', { host });
        return depart(url, init, { route, purpose: 'sync' });
      },
    toChosen(address, init = {}, purpose = 'download') {
      const judge = outward(purpose, () => true);
      return follow(address, init, judge);
    },
    fromPage:
      (page) =>
      (address, init = {}) => {
        const judge = outward('page', ({ host }) => host === page.host);
        return follow(address, init, judge);
      },
  };
}
