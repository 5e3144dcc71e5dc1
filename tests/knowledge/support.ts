import { once } from 'node:events';
import { createServer } from 'node:http';
import { basename } from 'node:path';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import type { testCore } from '#tests/support/core.ts';

export const BOILER = '# Boiler\n\n## Warranty\n\nThe boiler warranty lasts seven years.\n';
export const LEASE = 'The deposit is 1,400 pounds. Pets need written consent.';

/** The names of the files in which a search finds passages, best first. */
export async function filesFound(core: ReturnType<typeof testCore>, query: string): Promise<string[]> {
  const { passages } = await core.call('knowledge.search', { query });
  return passages.map(({ file }) => basename(file));
}

/** A PDF whose one page is a picture, as a scanner makes. */
export function scanOf(jpeg: Buffer, width: number, height: number): Buffer {
  const draw = `${width} 0 0 ${height} 0 0 cm /I Do`;
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Count 1 /Kids [3 0 R] >>',
    `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 ${width} ${height}] /Resources << /XObject << /I 5 0 R >> >> /Contents 4 0 R >>`,
    `<< /Length ${draw.length} >>\nstream\n${draw}\nendstream`,
    `<< /Subtype /Image /Width ${width} /Height ${height} /ColorSpace /DeviceRGB /BitsPerComponent 8 /Filter /DCTDecode /Length ${jpeg.length} >>\nstream\n${jpeg.toString('latin1')}\nendstream`,
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<< /Root 1 0 R >>\n%%EOF\n`, 'latin1');
}

/** The same PDF, asking for a password. */
export function locked(pdf: Buffer): Buffer {
  const key = `<${'ab'.repeat(32)}>`;
  const encrypt = `/Encrypt << /Filter /Standard /V 1 /R 2 /O ${key} /U ${key} /P -4 >> /ID [<01> <01>]`;
  return Buffer.from(pdf.toString('latin1').replace('/Root 1 0 R', `/Root 1 0 R ${encrypt}`), 'latin1');
}

const TOPICS = [/boiler|heating/i, /pets|dog/i];

/** A text about a known topic points that way. Any other points in a direction of its own. */
function vectorOf(text: string, dimensions: number): number[] {
  const topic = TOPICS.findIndex((pattern) => pattern.test(text));
  const own = Buffer.from(text).reduce((sum, byte) => (sum * 31 + byte) % 9973, 0);
  const axis = topic >= 0 ? topic : TOPICS.length + (own % (dimensions - TOPICS.length));
  return Array.from({ length: dimensions }, (_, at) => Number(at === axis));
}

/** A stand-in Ollama with two embedding models, `small` and `large`. It refuses a text that `refuses` picks. */
export async function embeddingServer() {
  const state = { embedded: [] as string[], refuses: (() => false) as (text: string) => boolean };
  const server = createServer(async (request, response) => {
    const { model, input } = (await json(request).catch(() => ({}))) as { model: string; input: string[] };
    const answer = (status: number, value: object) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));
    if (request.url === '/api/show') return answer(200, { capabilities: ['embedding'] });
    if (request.url !== '/api/embed') return answer(200, { version: '0.24.0', models: [] });
    if (input.some(state.refuses)) return answer(400, { error: 'the model refuses this' });
    state.embedded.push(...input);
    answer(200, { embeddings: input.map((text) => vectorOf(text, model === 'small' ? 100 : 256)) });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as { port: number }).port}`;
  const settings = {
    endpoints: { vectors: { provider: 'ollama', url } },
    models: { embedding: { endpoint: 'vectors', model: 'small' } },
  };
  return Object.assign(state, { settings });
}
