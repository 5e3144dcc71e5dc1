import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import type { z } from 'zod';
import { lineOf } from '#main/commands.ts';
import type { Line, Link } from '#main/core.ts';
import { createEvents } from '#main/events/index.ts';
import type { Reply } from '#shared/bridge.ts';
import { owner, type Identity } from '#shared/callers.ts';
import { t } from '#shared/text.ts';
import { onMessage, ownerCard, ownerCardPath, write, type FromOwner } from './wire.ts';

export interface FolderLink extends Link {
  /** Aborts if the owner goes away. What was under way is then of unknown outcome, and is never sent again. */
  lost: AbortSignal;
}

function readCard(home: string): z.output<typeof ownerCard> | null {
  try {
    return ownerCard.parse(JSON.parse(readFileSync(ownerCardPath(home), 'utf8')));
  } catch {
    return null;
  }
}

/** Connects to the process that owns a data folder. Null when none answers. */
export function connectToOwner(home: string): Promise<FolderLink | null> {
  const card = readCard(home);
  if (!card) return Promise.resolve(null);
  const { promise, resolve } = Promise.withResolvers<FolderLink | null>();
  const socket = connect(card.address);
  const events = createEvents();
  const lost = new AbortController();
  const waiting = new Map<number, (reply: Reply) => void>();
  const lostReply: Reply = { ok: false, message: t('core.owner.lost') };
  let lastId = 0;

  async function call(name: string, input: unknown, identity: Identity): Promise<unknown> {
    const id = ++lastId;
    write(socket, { id, name, input, identity });
    const reply = lost.signal.aborted
      ? lostReply
      : await new Promise<Reply>((answer) => waiting.set(id, answer));
    waiting.delete(id);
    if (!reply.ok) throw new Error(reply.message);
    return reply.value;
  }

  const as = (identity: Identity): Line =>
    lineOf(identity, (name, input) => call(name, input, identity), events.subscribe);

  const link: FolderLink = {
    ...as(owner()),
    as,
    lost: lost.signal,
    close: () => Promise.resolve(socket.destroySoon()),
  };

  socket.on('close', () => {
    resolve(null);
    lost.abort(new Error(lostReply.message));
    for (const answer of waiting.values()) answer(lostReply);
  });
  onMessage(socket, (raw) => {
    const message = raw as FromOwner;
    if ('ready' in message) resolve(link);
    else if ('event' in message) events.emit(message.event);
    else waiting.get(message.id)?.(message.reply);
  });
  write(socket, { secret: card.secret });
  return promise;
}
