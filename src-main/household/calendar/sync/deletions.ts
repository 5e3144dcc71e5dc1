import type { Store } from '#main/storage/index.ts';
import type { Services } from '#main/tools/services.ts';
import { removeEvents } from '../events.ts';
import { noteConflict } from './conflicts.ts';
import { objectOf, type ServerObject } from './objects.ts';
import { agree, familyIn, noteWaiting, outboxOf, ownFamily, type Waiting } from './outbox.ts';
import { inSlices } from './pace.ts';
import { withIds, writeRows } from './rows.ts';
import { sameEvents } from './versions.ts';

type Ground = Pick<Services, 'store' | 'now'> & { signal: AbortSignal };

const MANY = 10;
/** So many are also asked about if they are most of a calendar. */
const SEVERAL = 5;

function isMany(store: Store, url: string, count: number): boolean {
  if (count < SEVERAL || count >= MANY) return count >= MANY;
  const all = store.get<{ count: number }>(
    "SELECT count(*) AS count FROM sync_objects WHERE calendar = ? AND state != 'absent' AND NOT menu",
    url,
  );
  return count * 2 > (all?.count ?? 0);
}

/** Each is read when its turn comes, since the user may change it meanwhile. */
async function forEachGone(ground: Ground, url: string, work: (object: ServerObject) => void): Promise<void> {
  const { store } = ground;
  const rows = store.all<{ uid: string }>(
    "SELECT uid FROM sync_objects WHERE calendar = ? AND state IN ('gone', 'asked')",
    url,
  );
  await inSlices(ground, rows, ({ uid }) => {
    const object = objectOf(store, url, uid);
    if (object) work(object);
  });
}

function isUnchanged(store: Store, object: ServerObject): boolean {
  const mine = familyIn(store, object);
  return mine.length > 0 && sameEvents(mine, object.agreed);
}

/** Notes that the server no longer has it. If it is still here, it is then sent again. */
function letGo({ store, now }: Ground, object: ServerObject): void {
  agree(store, { ...object, state: 'absent', etag: null, sent: null, savedAt: now() });
}

/** Follows a deletion on the server, into Recently deleted. A change made here outweighs it. */
function follow(ground: Ground, object: ServerObject): void {
  const { store } = ground;
  const mine = familyIn(store, object);
  if (mine[0] && isUnchanged(store, object))
    store.deleted.keep('event', mine[0].title, () => removeEvents(store, mine));
  else if (mine[0])
    noteConflict(store, { calendar: object.calendar, uid: object.uid, kind: 'deletedThere', copy: null });
  letGo(ground, object);
}

/** Follows what the server has deleted, unless that is many events at once. */
export async function followDeletions(ground: Ground, url: string): Promise<void> {
  const { store } = ground;
  const tally = { count: 0, asked: false };
  await forEachGone(ground, url, (object) => {
    if (!isUnchanged(store, object)) return follow(ground, object);
    tally.count++;
    tally.asked ||= object.state === 'asked';
  });
  const ask = tally.asked || isMany(store, url, tally.count);
  await forEachGone(ground, url, (object) => {
    if (!ask) follow(ground, object);
    else store.run("UPDATE sync_objects SET state = 'asked' WHERE uid = ? AND calendar = ?", object.uid, url);
  });
}

/** Holds back the deletions made here, if they are many. A move to another calendar is none. */
export async function holdDeletions(ground: Ground, url: string): Promise<void> {
  const { store } = ground;
  const deletions: Waiting[] = [];
  await inSlices(ground, outboxOf(store, url), (waiting) => {
    const object = objectOf(store, url, waiting.uid);
    const deleted = object?.state === 'there' && !object.menu && ownFamily(store, waiting.uid).length === 0;
    if (deleted && waiting.deletion !== 'allowed') deletions.push(waiting);
  });
  if (deletions.some(({ deletion }) => deletion === 'asked') || isMany(store, url, deletions.length))
    await inSlices(ground, deletions, (waiting) => {
      if (ownFamily(store, waiting.uid).length === 0) noteWaiting(store, { ...waiting, deletion: 'asked' });
    });
}

/** Puts back here what the server still has. */
export function bringBack(ground: Pick<Services, 'store' | 'now'>, object: ServerObject): void {
  writeRows(ground, object, object.agreed);
  agree(ground.store, { ...object, agreed: withIds(ground, object.uid, object.agreed) });
}

export async function answerDeletions(
  ground: Ground,
  { url, side, allow }: { url: string; side: 'there' | 'here'; allow: boolean },
): Promise<void> {
  const { store } = ground;
  if (side === 'there')
    return forEachGone(ground, url, (object) => {
      if (object.state === 'asked') (allow ? follow : letGo)(ground, object);
    });
  const asked = outboxOf(store, url).filter(({ deletion }) => deletion === 'asked');
  await inSlices(ground, asked, (waiting) => {
    const object = objectOf(store, url, waiting.uid);
    if (allow) noteWaiting(store, { ...waiting, deletion: 'allowed' });
    else if (object && ownFamily(store, object.uid).length === 0) bringBack(ground, object);
  });
}
