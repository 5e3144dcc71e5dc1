import { randomUUID } from 'node:crypto';
import type { Store } from '#main/storage/index.ts';
import type { CalendarEvent } from '../event.ts';

/** What an event's row said, and which row that was. */
export interface Agreed extends CalendarEvent {
  id?: number;
}

/** An event as its server has it. */
export interface ServerObject {
  calendar: string;
  uid: string;
  name: string;
  /** It differs from `uid` where two calendars hold the same event. */
  serverUid: string;
  /** `gone` and `asked`: the server has deleted it, and it is still here. `absent`: never sent, or deleted on both sides. */
  state: 'there' | 'gone' | 'asked' | 'absent';
  etag: string | null;
  /** It is a published meal, which has no rows in the calendar. */
  menu: boolean;
  savedAt: number;
  text: string | null;
  agreed: Agreed[];
  /** A version that may or may not have arrived. */
  sent: { text: string; agreed: Agreed[] } | null;
}

type Row = Omit<ServerObject, 'menu' | 'agreed' | 'sent'> & {
  menu: number;
  agreed: string;
  sent: string | null;
};

/** `condition` is SQL, and never holds anything but placeholders for what varies. */
export function objectsWhere(store: Store, condition: string, ...parameters: unknown[]): ServerObject[] {
  return store
    .all<Row>(
      `SELECT calendar, uid, name, server_uid AS serverUid, state, etag, menu, saved_at AS savedAt, text, agreed, sent
      FROM sync_objects WHERE ${condition}`,
      ...parameters,
    )
    .map((row) => ({
      ...row,
      menu: row.menu === 1,
      agreed: JSON.parse(row.agreed) as Agreed[],
      sent: JSON.parse(row.sent ?? 'null') as ServerObject['sent'],
    }));
}

export function objectOf(store: Store, calendar: string, uid: string): ServerObject | undefined {
  return objectsWhere(store, 'uid = ? AND calendar = ?', uid, calendar)[0];
}

/** It takes the place of any other with its uid or its name. */
export function saveObject(store: Store, object: ServerObject): void {
  store.run(
    `REPLACE INTO sync_objects (calendar, uid, name, server_uid, state, etag, menu, saved_at, text, agreed, sent)
    VALUES (@calendar, @uid, @name, @serverUid, @state, @etag, @menu, @savedAt, @text, @agreed, @sent)`,
    {
      ...object,
      menu: Number(object.menu),
      agreed: JSON.stringify(object.agreed),
      sent: object.sent && JSON.stringify(object.sent),
    },
  );
}

/** One that the server does not have yet. It starts from the text of `like`, so that attendees and the rest come along. */
export function newObject(calendar: string, uid: string, now: number, like?: ServerObject): ServerObject {
  return {
    ...{ calendar, uid, serverUid: uid, name: `${randomUUID()}.ics`, state: 'absent', etag: null },
    ...{ menu: false, savedAt: now, text: like?.text ?? null, agreed: like?.agreed ?? [], sent: null },
  };
}

/** For the part of a series that becomes a series of its own. */
export function inheritText(
  store: Store,
  series: { calendar: string | null; uid: string },
  uid: string,
  now: number,
): void {
  const like = series.calendar === null ? undefined : objectOf(store, series.calendar, series.uid);
  if (like) saveObject(store, newObject(like.calendar, uid, now, like));
}
