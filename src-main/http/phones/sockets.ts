import { once } from 'node:events';
import { createServer as createHttp, type RequestListener } from 'node:http';
import { createServer as createHttps } from 'node:https';
import { createServer, type Socket } from 'node:net';
import type { SecureContextOptions } from 'node:tls';
import { isHomeAddress } from '#shared/phones/networks.ts';
import { listen } from '../app.ts';

export interface Sockets {
  port: number;
  /** For the connections that are yet to come. */
  renew: (credentials: SecureContextOptions) => void;
  close: () => Promise<void>;
}

const TLS_HANDSHAKE = 0x16;
const GREETING_MILLISECONDS = 10_000;
const MAX_CONNECTIONS = 500;
/** A phone's next tick then needs no new handshake. */
const KEEP_ALIVE = { keepAliveTimeout: 60_000 };

/**
 * Answers https and http on one port, so that a firewall needs one rule. A phone has to fetch the certificate before
 * it can trust it, and only http will do for that.
 */
export async function listenAtHome(
  listener: RequestListener,
  credentials: SecureContextOptions,
  { port, address }: { port: number; address: string },
): Promise<Sockets> {
  const secure = createHttps(
    { ...credentials, ...KEEP_ALIVE, handshakeTimeout: GREETING_MILLISECONDS },
    listener,
  );
  const plain = createHttp(KEEP_ALIVE, listener);
  const sockets = new Set<Socket>();

  const server = createServer({ noDelay: true }, (socket) => {
    const drop = (): void => void socket.destroy();
    socket.on('error', drop);
    if (![socket.localAddress, socket.remoteAddress].every((each = '') => isHomeAddress(each))) return drop();
    sockets.add(socket.on('close', () => sockets.delete(socket)));
    socket.setTimeout(GREETING_MILLISECONDS, drop);
    socket.once('data', (first: Buffer) => {
      socket.setTimeout(0, drop).pause().unshift(first);
      if (first[0] === TLS_HANDSHAKE) return void secure.emit('connection', socket);
      plain.emit('connection', socket);
      socket.resume();
    });
  });
  server.maxConnections = MAX_CONNECTIONS;
  const bound = await listen(server, port, address);
  // This is what starts their limits on slow requests.
  for (const each of [secure, plain]) each.emit('listening');

  return {
    port: bound,
    renew: (next) => secure.setSecureContext(next),
    async close() {
      for (const each of [secure, plain, server]) each.close();
      for (const socket of sockets) socket.destroy();
      await once(server, 'close');
    },
  };
}
