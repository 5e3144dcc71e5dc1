import { setImmediate } from 'node:timers/promises';
import { Parser } from 'htmlparser2';
import { failureOf, type Request } from './request.ts';

/** What a server says that it holds. */
export interface Listing {
  /** By name. An ETag is empty if the server gave none, and null for what has been deleted. */
  etags: Map<string, string | null>;
  /** It names all that there is, and not only what has changed. */
  whole: boolean;
  token: string | null;
}

interface Page {
  rows: { href: string; status: string; etag: string }[];
  token: string;
}

const SLICE_CHARACTERS = 32_768;
const MOST_PAGES = 1000;
const PROPERTIES = '<prop><getetag/></prop>';

/** Servers differ in which characters they escape, so each name is written one way. */
export function nameIn(href: string): string {
  const name = href.slice(href.lastIndexOf('/') + 1);
  try {
    return encodeURIComponent(decodeURIComponent(name));
  } catch {
    return name;
  }
}

/**
 * A listing has no limit in size, and tsdav would hold the thread while it parsed one whole. Null for anything
 * but a list of resources that reaches its end, since what a listing leaves out counts as deleted.
 */
async function readPage(xml: string): Promise<Page | null> {
  const page: Page = { rows: [], token: '' };
  const open: string[] = [];
  const seen = { end: false };
  const parser = new Parser(
    {
      onopentag(name) {
        if (open.push(name.replace(/^.*:/, '')) === 2 && open[1] === 'response')
          page.rows.push({ href: '', status: '', etag: '' });
      },
      ontext(text) {
        const [, parent, child] = open;
        const row = page.rows.at(-1);
        if (parent === 'sync-token') page.token += text.trim();
        if (parent !== 'response' || !row) return;
        if (child === 'href' || child === 'status') row[child] += text;
        if (open.at(-1) === 'getetag') row.etag += text;
      },
      onclosetag() {
        if (open.pop() === 'multistatus' && open.length === 0) seen.end = true;
      },
    },
    { xmlMode: true },
  );
  for (let at = 0; at < xml.length; at += SLICE_CHARACTERS) {
    parser.write(xml.slice(at, at + SLICE_CHARACTERS));
    await setImmediate();
  }
  return seen.end ? page : null;
}

function addRows(etags: Listing['etags'], url: string, { rows }: Page): void {
  const own = new URL(url).pathname;
  for (const { href, status, etag } of rows) {
    const name = nameIn(href.trim());
    if (name && `${href.trim()}/` !== own) etags.set(name, / 404\b/.test(status) ? null : etag.trim());
  }
}

async function ask(request: Request, url: string, method: string, xml: string): Promise<Page | number> {
  const response = await request(url, {
    method,
    headers: { depth: method === 'REPORT' ? '0' : '1', 'content-type': 'application/xml; charset=utf-8' },
    body: `<?xml version="1.0" encoding="utf-8"?>${xml}`,
  });
  return (response.status === 207 && (await readPage(await response.text()))) || response.status;
}

export async function listAll(request: Request, url: string): Promise<Listing> {
  const page = await ask(request, url, 'PROPFIND', `<propfind xmlns="DAV:">${PROPERTIES}</propfind>`);
  if (typeof page === 'number') throw failureOf(url, page);
  // The calendar itself is always in it.
  if (page.rows.length === 0) throw failureOf(url, 404);
  const listing: Listing = { etags: new Map(), whole: true, token: null };
  addRows(listing.etags, url, page);
  return listing;
}

/** What has changed since the token. With none, or one that the server has forgotten, it lists all. */
export async function listChanges(request: Request, url: string, since: string | null): Promise<Listing> {
  const listing: Listing = { etags: new Map(), whole: since === null, token: since };
  for (let pages = 0; pages < MOST_PAGES; pages++) {
    const token = (listing.token ?? '').replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    const query = `<sync-token>${token}</sync-token><sync-level>1</sync-level>${PROPERTIES}`;
    const page = await ask(
      request,
      url,
      'REPORT',
      `<sync-collection xmlns="DAV:">${query}</sync-collection>`,
    );
    if (typeof page === 'number' && (page < 400 || page > 501 || page === 429)) throw failureOf(url, page);
    if (typeof page === 'number' || !page.token)
      return since === null ? listAll(request, url) : listChanges(request, url, null);
    addRows(listing.etags, url, page);
    listing.token = page.token;
    if (!page.rows.some(({ status }) => / 507\b/.test(status))) return listing;
  }
  throw failureOf(url, 507);
}
