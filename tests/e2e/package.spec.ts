import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '#tests/support/app.ts';
import { ask, transcript } from '#tests/support/composer.ts';
import { commandLine, makePackage } from '#tests/support/packaged.ts';
import { drawPage, SOUP_PAGE } from '#tests/support/recipe-page.ts';
import { PHOTO_READER_COPY } from '../../scripts/setup/photo-reader.js';

test('the packaged app answers, serves phones, reads files, and its command line sees the change', async ({
  launch,
  model,
  newFolder,
}) => {
  test.slow();
  const phones = { enabled: true, address: '127.0.0.1', port: 0 };
  const config = { ...model.settings({ toolCalls: 'native' }), phones, photoReader: PHOTO_READER_COPY };
  const { program, script } = makePackage(newFolder(), '--dir');
  const app = await launch({ executablePath: program, config });
  expect(await app.electron.evaluate((electron) => electron.app.isPackaged)).toBe(true);
  model.reply({ calls: [['shopping_add', { items: ['2 l milk'] }]] });
  await ask(app.page, 'we need two litres of milk', 'Shopping');
  await expect(transcript(app.page).getByRole('checkbox', { name: /milk/i })).toBeVisible();
  const hearth = commandLine(script, app.home);
  expect(hearth('tool', 'shopping_list')).toMatchObject([{ items: [{ name: 'milk' }] }]);
  const { door } = await app.call('phones.status', {});
  expect(await (await fetch(door.setupUrl)).text()).toContain('/assets/setup-');

  // The photo reader's threads and the detector of encodings are loaded from inside the archive.
  const sources = [{ name: 'soup.png', base64: drawPage(SOUP_PAGE).toString('base64') }];
  expect(await app.call('extraction.read', { id: randomUUID(), sources })).toMatchObject({
    outcome: 'found',
    lacksPhotoReader: false,
    notices: [],
  });
  const note = join(newFolder(), 'crepes.txt');
  writeFileSync(
    note,
    'Crêpes\n\nIngredients\n250 g flour\n100 g crème fraîche\n\nMethod\nWhisk and fry.',
    'latin1',
  );
  hearth('import', note);
  expect(JSON.stringify(hearth('tool', 'recipes_search', '{"query":"flour"}'))).toContain('Crêpes');
});
