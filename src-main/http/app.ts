// What the HTTP API and the phones' door share.
import { once } from 'node:events';
import type { RequestListener } from 'node:http';
import type { AddressInfo, Server } from 'node:net';
import { TLSSocket } from 'node:tls';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import type { Context, Hono } from 'hono';
import { streamSSE, type SSEMessage, type SSEStreamingApi } from 'hono/streaming';
import { codeOf, HearthError, messageOf } from '#shared/errors.ts';
import type { TextKey } from '#shared/text.ts';

export interface Env {
  Bindings: HttpBindings;
}

export type Visit = Context<Env>;

const CANNOT_LISTEN: Partial<Record<string, TextKey>> = {
  EADDRINUSE: 'access.api.portTaken',
  EADDRNOTAVAIL: 'access.phones.notHere',
};

export function listenerOf(app: Hono<Env>): RequestListener {
  // The rest of Hearth needs the real Request and Response.
  const listener = getRequestListener((request, env) => app.fetch(request, env), {
    overrideGlobalObjects: false,
  });
  return (request, response) => void listener(request, response);
}

/** Gives the port, since 0 picks a free one. */
export async function listen(server: Server, port: number, address: string): Promise<number> {
  await once(server.listen(port, address), 'listening').catch((error: unknown) => {
    const key = CANNOT_LISTEN[codeOf(error) ?? ''] ?? 'access.api.cannotListen';
    throw new HearthError(key, { port, address, cause: messageOf(error) });
  });
  return (server.address() as AddressInfo).port;
}

/** Aborts when the answer has been sent, or its connection has closed. */
export function whenOver({ env: { outgoing } }: Visit): AbortSignal {
  const over = new AbortController();
  if (outgoing.closed) over.abort();
  outgoing.once('close', () => over.abort());
  return over.signal;
}

export function isEncrypted({ env }: Visit): boolean {
  return env.incoming.socket instanceof TLSSocket;
}

/**
 * A web page can send requests to this computer. It then names itself in Origin or, when it has pointed a name of
 * its own at this computer, in Host.
 */
export function isForeign(visit: Visit, hostnames: string[]): boolean {
  const host = (visit.req.header('host') ?? '').toLowerCase();
  const own = `${isEncrypted(visit) ? 'https' : 'http'}://${host}`;
  return (
    !hostnames.includes(host.replace(/:\d+$/, '')) ||
    (visit.req.header('origin') ?? own).toLowerCase() !== own
  );
}

/** Hono's own limit replaces the request, which works only with its stand-in for Request. */
export async function readBody({ req, env }: Visit, megabytes: number): Promise<Buffer> {
  function check(bytes: number): void {
    if (bytes > megabytes * 1_000_000) throw new HearthError('access.http.tooLarge', { limit: megabytes });
  }
  check(Number(req.header('content-length') ?? 0));
  const chunks: Buffer[] = [];
  let bytes = 0;
  // The socket has to outlive a refusal, in order to carry it.
  for await (const chunk of env.incoming.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    check((bytes += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function readJson(visit: Visit, megabytes: number): Promise<unknown> {
  const bytes = await readBody(visit, megabytes);
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    throw new HearthError('access.http.notJson', { cause: messageOf(error) });
  }
}

export interface EventStream {
  response: Response;
  send: (message: SSEMessage) => void;
  /** Ends it once all has been sent. */
  end: () => void;
}

/** Server-sent events. `signOfLife` is written every so many seconds, so that a silent stream is not taken for a dead one. */
export function eventStream(visit: Visit, seconds: number, signOfLife: string): EventStream {
  const { promise: ended, resolve: end } = Promise.withResolvers<undefined>();
  const { promise: opened, resolve: open } = Promise.withResolvers<SSEStreamingApi>();
  let last = opened;
  const queue = (write: (stream: SSEStreamingApi) => Promise<unknown>): void => {
    last = last.then((stream) => write(stream).then(() => stream));
  };
  const response = streamSSE(visit, async (stream) => {
    const timer = setInterval(queue, seconds * 1000, () => stream.write(signOfLife));
    stream.onAbort(() => end(undefined));
    open(stream);
    await ended;
    clearInterval(timer);
    await last;
  });
  return {
    response,
    send: (message) => queue((stream) => stream.writeSSE(message)),
    end: () => end(undefined),
  };
}
