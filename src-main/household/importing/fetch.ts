import type { Fetch, Net } from '#main/net/index.ts';
import { codeOf, HearthError, messageOf } from '#shared/errors.ts';
import { checkSize, FETCH_SECONDS, MAX_DOCUMENT_BYTES } from './limits.ts';
import type { Content } from './readers/reading.ts';

export interface Fetched extends Content {
  /** Where it came from, after redirects. */
  url: URL;
}

const HEADERS = { 'user-agent': 'Mozilla/5.0 (compatible; Hearth)', accept: 'text/html, */*;q=0.8' };

/** People leave out the `https://`. */
export function webAddress(written: string): URL {
  const address = written.trim();
  const url = URL.parse(/^[\w-]+(\.[\w-]+)+(\/|$)/.test(address) ? `https://${address}` : address);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new HearthError('importing.refused.address', { address });
  return url;
}

async function bodyOf(response: Response): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    checkSize((size += chunk.length), MAX_DOCUMENT_BYTES);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function fetchWith(send: Fetch, url: URL, stop: AbortSignal): Promise<Fetched> {
  const timeout = AbortSignal.timeout(FETCH_SECONDS * 1000);
  try {
    const response = await send(url, { headers: HEADERS, signal: AbortSignal.any([stop, timeout]) });
    if (!response.ok) {
      await response.body?.cancel();
      throw new HearthError('importing.refused.status', { status: response.status });
    }
    const contentType = response.headers.get('content-type') ?? '';
    return { bytes: await bodyOf(response), contentType, url: URL.parse(response.url) ?? url };
  } catch (error) {
    if (stop.aborted || error instanceof HearthError) throw error;
    if (timeout.aborted) throw new HearthError('importing.refused.slow', { seconds: FETCH_SECONDS });
    throw new HearthError('importing.refused.unreachable', { cause: codeOf(error) ?? messageOf(error) });
  }
}

export function fetchContent(net: Net, url: URL, stop: AbortSignal): Promise<Fetched> {
  return fetchWith((address, init) => net.toChosen(address, init, 'page'), url, stop);
}

export async function fetchPicture(
  net: Net,
  address: string,
  page: URL,
  stop: AbortSignal,
): Promise<Uint8Array> {
  const url = webAddress(URL.parse(address, page.href)?.href ?? address);
  return (await fetchWith(net.fromPage(page), url, stop)).bytes;
}
