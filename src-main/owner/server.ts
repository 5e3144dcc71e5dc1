import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Core } from '#main/core.ts';
import { fromClient, onMessage, ownerCardPath, write } from './wire.ts';

/** The longest socket path that every Unix takes. */
const MAX_SOCKET_PATH_BYTES = 100;

/** The address to listen on, and what to remove afterwards. */
function chooseAddress(home: string): { address: string; litter: string[] } {
  if (process.platform === 'win32') return { address: `\\\\.\\pipe\\hearth-${randomUUID()}`, litter: [] };
  const inFolder = join(home, 'hearth.sock');
  if (Buffer.byteLength(inFolder) <= MAX_SOCKET_PATH_BYTES) {
    rmSync(inFolder, { force: true });
    return { address: inFolder, litter: [] };
  }
  const address = join(mkdtempSync(join(tmpdir(), 'hearth-')), 'hearth.sock');
  return { address, litter: [dirname(address)] };
}

function attend(socket: Socket, core: Core, secret: string): void {
  const gone = new AbortController();
  let unsubscribe: (() => void) | undefined;
  socket.on('close', () => {
    unsubscribe?.();
    gone.abort();
  });
  onMessage(socket, (raw) => {
    const message = fromClient.parse(raw);
    if ('secret' in message && message.secret === secret) {
      unsubscribe ??= core.subscribe((event) => write(socket, { event }));
      write(socket, { ready: true });
    } else if ('id' in message && unsubscribe) {
      const { id, name, input, identity } = message;
      void core
        .dispatch(name, input, { ...identity, signal: gone.signal })
        .then((reply) => write(socket, { id, reply }));
    } else {
      socket.destroy();
    }
  });
}

/** Lets this user's other processes use the core. Gives the function that ends it. */
export async function listen(home: string, core: Core): Promise<() => void> {
  const { address, litter } = chooseAddress(home);
  const secret = randomUUID();
  const sockets = new Set<Socket>();
  const server = createServer((socket) => {
    sockets.add(socket.on('close', () => sockets.delete(socket)));
    attend(socket, core, secret);
  });
  await once(server.listen(address), 'listening');
  if (process.platform !== 'win32') chmodSync(address, 0o600);
  writeFileSync(ownerCardPath(home), JSON.stringify({ address, secret }), { mode: 0o600 });

  return () => {
    server.close();
    for (const socket of sockets) socket.destroySoon();
    for (const path of [ownerCardPath(home), ...litter]) rmSync(path, { recursive: true, force: true });
  };
}
