import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { accepts } from 'hono/accepts';
import { COMPRESSIBLE_CONTENT_TYPE_REGEX } from 'hono/utils/compress';
import { getMimeType } from 'hono/utils/mime';
import { installed } from '#main/config/index.ts';
import { HearthError } from '#shared/errors.ts';
import type { Visit } from '../app.ts';

interface File {
  body: Uint8Array<ArrayBuffer>;
  etag: string;
}

/** No part begins with a dot, so none leads out of the folder. */
const PLAIN_PATH = /^(\/[\w-][\w.-]*)+$/;
const ENCODERS = { br: promisify(brotliCompress), gzip: promisify(gzip) };
const ENCODINGS = ['br', 'gzip'] as const;

/** Serves the phone's app as it was built. Each file is compressed once, when it is first asked for. */
export function appFiles(
  folder = installed('out', 'phone'),
): (visit: Visit, path: string) => Promise<Response> {
  const files = new Map<string, Promise<File>>();

  async function read(path: string, encoding?: keyof typeof ENCODERS): Promise<File> {
    const plain = await readFile(folder + path);
    const body = encoding ? await ENCODERS[encoding](plain) : plain;
    return { body, etag: `"${hash('sha256', body, 'base64url')}"` };
  }

  return async (visit, path) => {
    const type = getMimeType(path);
    if (!PLAIN_PATH.test(path) || !type) throw new HearthError('access.phones.noPage');
    const encoding = ENCODINGS.find(
      (each) =>
        COMPRESSIBLE_CONTENT_TYPE_REGEX.test(type) &&
        accepts(visit, { header: 'Accept-Encoding', supports: [each], default: '' }) === each,
    );
    const key = `${encoding ?? ''} ${path}`;
    const file = files.get(key) ?? read(path, encoding);
    files.set(key, file);
    const { body, etag } = await file.catch((cause: unknown) => {
      files.delete(key);
      throw new HearthError('access.phones.noPage', {}, { cause });
    });
    visit.header('etag', etag);
    visit.header('vary', 'accept-encoding');
    // An asset's name holds a hash of its content.
    visit.header(
      'cache-control',
      path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
    );
    if (visit.req.header('if-none-match') === etag) return visit.body(null, 304);
    visit.header('content-encoding', encoding);
    return visit.body(body, 200, { 'content-type': type });
  };
}
