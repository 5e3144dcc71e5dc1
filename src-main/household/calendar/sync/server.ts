import { createObject, davRequest, deleteObject, updateObject } from 'tsdav';
import { HearthError } from '#shared/errors.ts';
import { nameIn } from './listing.ts';
import type { ServerObject } from './objects.ts';
import { rowsOf, textIn } from './properties.ts';
import { failureOf, type Request } from './request.ts';

export interface Fetched {
  etag: string;
  text: string;
}

/** The server's version is not the one that a change was made to. */
export const STALE = Symbol('stale');

/** The server works, and will not take this one change. */
export class Refusal extends HearthError {}

const REFUSING = [400, 403, 405, 409, 413, 415, 422, 423, 500];
const CONTENT = { 'content-type': 'text/calendar; charset=utf-8' };

/** By name. Null for one that has been deleted. One that the server passes over is left out. */
export async function fetchObjects(
  request: Request,
  url: string,
  names: string[],
): Promise<Map<string, Fetched | null>> {
  const query = {
    _attributes: { 'xmlns:d': 'DAV:', 'xmlns:c': 'urn:ietf:params:xml:ns:caldav' },
    'd:prop': { 'd:getetag': {}, 'c:calendar-data': {} },
    'd:href': names.map((name) => new URL(url).pathname + name),
  };
  const rows = await davRequest({
    url,
    init: { method: 'REPORT', headers: { depth: '1' }, body: { 'c:calendar-multiget': query } },
    fetch: request,
  });
  const fetched = new Map<string, Fetched | null>();
  for (const { href, status, props } of rowsOf(url, rows)) {
    const name = nameIn(textIn(href));
    if (status === 404) fetched.set(name, null);
    else if (props?.getetag || props?.calendarData)
      fetched.set(name, { etag: textIn(props.getetag), text: textIn(props.calendarData) });
  }
  return fetched;
}

/** A sign-in page also answers with 200, and must not pass for a saved change. */
function check(url: string, { status, ok, headers }: Response): void {
  const name = new URL(url).host;
  if (REFUSING.includes(status))
    throw new Refusal(status === 403 ? 'sync.errors.notAllowed' : 'sync.errors.refused', { name, status });
  if (!ok || (status === 200 && headers.get('content-type')?.includes('html'))) throw failureOf(url, status);
}

/** Gives the new ETag, or null if the server keeps that back because it altered the text. */
export async function putObject(
  request: Request,
  object: ServerObject,
  data: string,
): Promise<string | null | typeof STALE> {
  const { calendar, name, state, etag } = object;
  const url = calendar + name;
  const response = await (state === 'absent'
    ? createObject({ url, data, headers: { ...CONTENT, 'if-none-match': '*' }, fetch: request })
    : updateObject({ url, data, etag: etag ?? undefined, headers: CONTENT, fetch: request }));
  if (response.status === 412 || (response.status === 404 && state !== 'absent')) return STALE;
  check(url, response);
  return response.headers.get('etag');
}

export async function removeObject(
  request: Request,
  { calendar, name, etag }: ServerObject,
): Promise<null | typeof STALE> {
  const response = await deleteObject({ url: calendar + name, etag: etag ?? undefined, fetch: request });
  if (response.status === 412 || response.status === 404) return STALE;
  check(calendar, response);
  return null;
}
