import { lookup } from 'node:dns';
import type { LookupFunction } from 'node:net';
import { getCACertificates, setDefaultCACertificates } from 'node:tls';
import {
  Agent,
  EnvHttpProxyAgent,
  fetch,
  ProxyAgent,
  type Dispatcher,
  type RequestInit as UndiciInit,
} from 'undici';
import { HearthError } from '#shared/errors.ts';
import { isPrivateAddress } from './addresses.ts';
import { proxyIn, type FindProxy } from './proxy.ts';

/** `direct` never uses a proxy. `public` uses the system's, and never connects to a private address. */
export type Route = 'direct' | 'public';

/** Checked as the socket connects, so a name cannot answer one way to a check and another to the request. */
const publicLookup: LookupFunction = (host, options, done) => {
  lookup(host, options, (error, found, family) => {
    if (error) return done(error, found, family);
    const addresses = typeof found === 'string' ? [found] : found.map(({ address }) => address);
    done(
      addresses.some(isPrivateAddress) ? new HearthError('core.net.private', { host }) : null,
      found,
      family,
    );
  });
};

const hasProxy = ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY'].some((name) => process.env[name]);

const dispatchers: Record<Route, Dispatcher> = {
  // A model can take many minutes to load and to read a prompt, so only Stop ends the wait.
  direct: new Agent({ headersTimeout: 0, bodyTimeout: 0 }),
  public: hasProxy ? new EnvHttpProxyAgent() : new Agent({ connect: { lookup: publicLookup } }),
};
const proxies = new Map<string, Dispatcher>();
let trustsSystem = false;

/** A proxy that the environment names comes before the system's. */
async function dispatcherFor(url: URL, route: Route, findProxy?: FindProxy): Promise<Dispatcher> {
  const proxy = route === 'public' && !hasProxy && findProxy && proxyIn(await findProxy(url.href));
  if (!proxy) return dispatchers[route];
  const dispatcher = proxies.get(proxy) ?? new ProxyAgent(proxy);
  proxies.set(proxy, dispatcher);
  return dispatcher;
}

/** A workplace or a virus scanner signs with an authority of its own. Reading the system's is slow, so it is put off. */
function trustSystem(): void {
  setDefaultCACertificates([...new Set([...getCACertificates('default'), ...getCACertificates('system')])]);
  trustsSystem = true;
}

/** One request. Redirects are the caller's to judge. */
export async function send(
  url: URL,
  init: RequestInit,
  route: Route,
  findProxy?: FindProxy,
): Promise<Response> {
  if (!trustsSystem && (url.protocol === 'https:' || route === 'public')) trustSystem();
  const dispatcher = await dispatcherFor(url, route, findProxy);
  const options = { ...init, redirect: 'manual', duplex: 'half', dispatcher };
  try {
    return (await fetch(url, options as UndiciInit)) as unknown as Response;
  } catch (error) {
    throw error instanceof Error && error.cause instanceof HearthError ? error.cause : error;
  }
}
