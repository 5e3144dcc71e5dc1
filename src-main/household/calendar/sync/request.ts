import type { Net } from '#main/net/index.ts';
import { HearthError } from '#shared/errors.ts';
import { exchange, readBody } from '../download.ts';

const TIMEOUT_SECONDS = 45;

export interface Account {
  url: string;
  user: string;
  password: string;
  allowRemote: boolean;
}

/** A `fetch` for one account. It follows no redirect, and has read the whole answer when it returns. */
export type Request = (address: string | URL | globalThis.Request, init?: RequestInit) => Promise<Response>;

export function requestFor(net: Net, account: Account, signal: AbortSignal): Request {
  const { user, password } = account;
  const send = net.toCalendar(account);

  return async (address, init = {}) => {
    const url = new URL(address instanceof globalThis.Request ? address.url : address);
    const name = url.host;
    const headers = new Headers(init.headers);
    if (user) headers.set('authorization', `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}`);
    return exchange({ name, seconds: TIMEOUT_SECONDS, slow: 'sync.errors.slow' }, signal, async (limited) => {
      const response = await send(url, {
        ...init,
        headers: [...headers],
        signal: limited,
      });
      const body = await readBody(response, name);
      if (response.status === 401) throw new HearthError('sync.errors.password', { name });
      return new Response(body.length > 0 ? body : null, response);
    });
  };
}

/** Why an answer is not the one that a calendar would give. */
export function failureOf(url: string, status: number): HearthError {
  const name = new URL(url).host;
  if (status < 300) return new HearthError('sync.errors.webPage', { name });
  if (status < 400) return new HearthError('sync.errors.redirect', { name });
  if (status === 403) return new HearthError('sync.errors.forbidden', { name });
  if (status === 404 || status === 410) return new HearthError('sync.errors.missing', { name });
  return new HearthError('sync.errors.status', { name, status });
}
