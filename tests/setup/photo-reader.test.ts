import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { stringify } from 'yaml';
import { testCore } from '#tests/support/core.ts';
import { drawPage, pasted, photographed } from '#tests/support/pages.ts';
import { PHOTO_READER_COPY } from '../../scripts/setup/photo-reader.js';

/** A hub with the publisher's two repositories. While it is `faulty`, the recogniser comes damaged. */
async function hub() {
  const [det, rec] = ['det', 'rec'].map((part) =>
    readFileSync(join(PHOTO_READER_COPY, `PP-OCRv6_${part}_small.onnx`)),
  );
  const characters = rec
    .subarray(rec.lastIndexOf('character') + 13)
    .toString()
    .split('\n');
  const description = Buffer.from(stringify({ PostProcess: { character_dict: characters } }));
  const state = { faulty: true };
  const server = createServer(({ url = '' }, response) => {
    const model = url.includes('_rec_') ? rec : det;
    if (url.endsWith('.yml')) return response.end(description);
    if (url.endsWith('.onnx'))
      return response.end(state.faulty && model === rec ? Buffer.alloc(rec.length) : model);
    const lfs = { oid: createHash('sha256').update(model).digest('hex') };
    const listing = [
      { path: 'inference.onnx', size: model.length, lfs },
      { path: 'inference.yml', size: description.length },
    ];
    response.end(JSON.stringify(listing));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close().closeAllConnections();
  });
  return state;
}

test('the photo reader counts only once it has come whole, and then reads a bent page that is upside down', async () => {
  const state = await hub();
  const core = testCore();
  await expect(core.call('setup.photoReader', {})).rejects.toMatchObject({ key: 'setup.hub.damaged' });
  expect(await core.call('setup.hasPhotoReader', {})).toBe(false);
  state.faulty = false;
  await core.call('setup.photoReader', {});

  const page = drawPage(
    [
      '# Leek gratin',
      '',
      '3 leeks, trimmed and cut\t¾ cup cream',
      '   into rounds\t2 eggs',
      '25 g butter\t½ tsp nutmeg',
      '',
      'Bake it all in a wide dish until the top is brown.',
    ],
    { degrees: 180 },
  );
  const sources = [pasted(photographed(page, { bend: 30, degrees: 2 }).encodeSync('jpeg'))];
  const { recipes, ...reading } = await core.call('extraction.read', { id: randomUUID(), sources });
  expect(reading).toMatchObject({ lacksPhotoReader: false, notices: [] });
  expect(recipes).toMatchObject([{ recipe: { title: 'Leek gratin' }, unplaced: [] }]);
  expect(recipes[0].recipe.ingredients.map(({ text }) => text)).toEqual([
    '3 leeks, trimmed and cut into rounds',
    '25 g butter',
    expect.stringMatching(/^(¾|3\/4) cup cream$/),
    '2 eggs',
    '½ tsp nutmeg',
  ]);
}, 90_000);
