import type { Services } from '#main/tools/services.ts';
import { HearthError } from '#shared/errors.ts';
import { DAY } from '../wall.ts';
import { type Connection, noteState, stateOf } from './calendars.ts';
import { followDeletions } from './deletions.ts';
import { listAll, listChanges } from './listing.ts';
import { menuEvents, queueMenu } from './menu.ts';
import { outboxOf } from './outbox.ts';
import { passwordOf } from './passwords.ts';
import { describe } from './properties.ts';
import { newsIn, pull } from './pull.ts';
import { push } from './push.ts';
import { requestFor } from './request.ts';
import type { Round } from './round.ts';

/** As long as Recently deleted can bring an event back. */
const DELETED_TEXT_KEPT = 30 * DAY;

async function learnAbout({ store, request, calendar: { url } }: Round): Promise<void> {
  const [own] = await describe(request, url, '0');
  if (!own?.holdsEvents) throw new HearthError('sync.errors.notCalendar', { name: new URL(url).host });
  noteState(store, url, { readOnly: Number(own.readOnly), hasTokens: Number(own.hasTokens) });
}

/**
 * Syncs one calendar: first what the server has, then what waits here. Each event is saved as it is done and the
 * token last, so a sync that is cut off is taken up by the next.
 */
export async function exchange(services: Services, calendar: Connection, signal: AbortSignal): Promise<void> {
  const { store, config, net, now } = services;
  const { url } = calendar;
  const request = requestFor(net, { ...calendar, password: await passwordOf(services, calendar) }, signal);
  const round: Round = { store, config, now, calendar, request, signal };

  const isNew = stateOf(store, url).hasTokens === null;
  if (isNew) await learnAbout(round);
  const { hasTokens, token } = stateOf(store, url);
  const listing = await (hasTokens ? listChanges(request, url, token) : listAll(request, url));
  const news = newsIn(round, listing);
  const incomplete = await pull(round, news);
  await followDeletions(round, url);
  if (!incomplete) noteState(store, url, { token: listing.token });

  const meals = menuEvents(round);
  store.transaction(() => queueMenu(round, meals));
  // Rights can change, and a sync with nothing new must stay one request.
  if (
    !isNew &&
    (news.changed.length > 0 || outboxOf(store, url).some(({ deletion }) => deletion !== 'asked'))
  )
    await learnAbout(round);
  await push(round, meals);
  store.run(
    `DELETE FROM sync_objects WHERE calendar = @url AND state = 'absent' AND saved_at < @before
      AND uid NOT IN (SELECT uid FROM sync_outbox)`,
    { url, before: now() - DELETED_TEXT_KEPT },
  );
  if (incomplete) throw incomplete;
}
