import type { Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { z } from 'zod';
import type { AppEvent } from '#shared/app-events.ts';
import type { Reply } from '#shared/bridge.ts';
import { identitySchema } from '#shared/callers.ts';

/** Where an owner listens. The secret guards Windows' named pipes, which have no file mode. */
export const ownerCard = z.object({ address: z.string(), secret: z.string() });

export function ownerCardPath(home: string): string {
  return join(home, 'owner.json');
}

/** Only the owner's processes can connect, so each is a door, and says for whom it calls. */
export const fromClient = z.union([
  z.object({ secret: z.string() }),
  z.object({ id: z.int(), name: z.string(), input: z.unknown(), identity: identitySchema }),
]);

export type FromOwner = { ready: true } | { id: number; reply: Reply } | { event: AppEvent };

/** Messages are JSON, one a line. */
export function write(socket: Socket, message: FromOwner | z.input<typeof fromClient>): void {
  if (socket.writable) socket.write(`${JSON.stringify(message)}\n`);
}

/** A message that cannot be read, like any failure of the socket, ends in its `close` event. */
export function onMessage(socket: Socket, listener: (message: unknown) => void): void {
  const lines = createInterface({ input: socket });
  for (const emitter of [socket, lines]) emitter.on('error', () => socket.destroy());
  lines.on('line', (line) => {
    try {
      listener(JSON.parse(line));
    } catch {
      socket.destroy();
    }
  });
}
