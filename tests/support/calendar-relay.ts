import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

export interface Passing {
  method: string;
  body: string;
  response: ServerResponse;
  /** Hands the request to the server. */
  forward: () => Promise<Response>;
}

export interface Relay {
  /** The calendar's address through the relay. */
  url: string;
  /** The method of each request so far. */
  methods: string[];
  /** What the network does to a request. It gives an answer, null to give none, or nothing to let it pass. */
  meddle?: (passing: Passing) => Response | null | undefined | Promise<Response | null | undefined>;
  close: () => void;
}

/** The network between Hearth and a calendar on loopback. */
export async function startRelay(calendar: string): Promise<Relay> {
  const { origin, pathname } = new URL(calendar);
  const server = createServer((request, response) => {
    const { method = '', url = '' } = request;
    relay.methods.push(method);
    const headers = Object.entries(request.headers).filter(([name]) =>
      /^(authorization|depth|if-.*|content-type)$/.test(name),
    );
    void (async () => {
      const body = String(await buffer(request));
      const forward = (): Promise<Response> =>
        fetch(origin + url, {
          method,
          headers: headers as [string, string][],
          body: body || null,
          redirect: 'manual',
        });
      const meddled = await relay.meddle?.({ method, body, response, forward });
      if (meddled === null) return;
      const answer = meddled ?? (await forward());
      const kept = [...answer.headers].filter(([name]) => /^(etag|location|content-type)$/.test(name));
      response.writeHead(answer.status, kept.flat()).end(await answer.text());
    })().catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const relay: Relay = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${pathname}`,
    methods: [],
    close: () => server.close().closeAllConnections(),
  };
  return relay;
}
