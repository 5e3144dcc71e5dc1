import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '#tests/support/app.ts';
import { ask, transcript } from '#tests/support/composer.ts';

const BOILER = `# Boiler
## Pressure
When cold, the gauge should read between 1.0 and 1.5 bar.
## Warranty
The boiler is guaranteed for <b>seven years</b>, provided that an engineer services it every twelve months.
## Installer
Fitted on 14 March 2022 by Marsh Heating.`;

test('documents are searched on their screen, and a citation opens its passage', async ({
  launch,
  model,
  newFolder,
}) => {
  model.reply({ text: 'Seven years, if it is serviced yearly.' });
  const app = await launch({ config: model.settings({ toolCalls: 'native' }) });
  const { page } = app;
  const open = (name: string) =>
    page.getByRole('navigation').getByRole('button', { name, exact: true }).click();
  const house = join(newFolder(), 'House');
  mkdirSync(house);
  writeFileSync(join(house, 'boiler.md'), BOILER);
  writeFileSync(join(house, 'survey.pdf'), 'junk');
  writeFileSync(join(house, 'meter.jpg'), '');
  await open('Documents');
  await expect(page.getByRole('heading', { name: 'No documents yet' })).toBeVisible();
  await app.screenshot('documents-empty', { theme: 'light' });

  await app.call('knowledge.add', { paths: [house] });
  const sources = page.getByRole('list', { name: 'Files and folders' });
  await sources.getByText('1 skipped').click();
  await expect(sources).toContainText(/survey\.pdf is damaged.*1 document/);
  await expect(sources).toContainText('1 file was passed over');
  await expect(page.getByText('by meaning, and across languages. It takes')).toBeVisible();
  await app.screenshot('documents-offer', { theme: 'light' });
  await page.getByRole('button', { name: 'No, thanks' }).click();
  await expect(page.getByText('Search compares words.')).toBeVisible();
  renameSync(house, `${house}-unplugged`);
  await expect(sources).toContainText('Stale');
  await app.screenshot('documents', { theme: 'light' });
  await page.getByRole('searchbox', { name: 'Search your documents' }).fill('boiler gauge');
  await expect(page.getByRole('list', { name: 'Passages' }).getByRole('button').first()).toContainText(
    '1.5 bar',
  );
  await app.screenshot('documents-search', { theme: 'dark' });

  await open('New chat');
  await ask(page, 'how long is the boiler warranty?', 'Search');
  await expect(transcript(page)).toContainText('Seven years, if');
  await app.screenshot('documents-citations', { theme: 'light' });
  await transcript(page)
    .getByRole('button', { name: /boiler\.md Warranty/ })
    .press('Enter');
  await expect(page.getByLabel('The cited passage')).toContainText('<b>seven years</b>');
  await expect(page.getByRole('dialog')).toContainText('Marsh Heating');
  await app.screenshot('documents-passage', { theme: 'dark' });
  await page.keyboard.press('Escape');

  await open('Documents');
  await page.getByRole('button', { name: 'Remove House' }).click();
  await page.getByRole('button', { name: 'Remove', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'No documents yet' })).toBeVisible();
});
