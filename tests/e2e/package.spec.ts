import { expect, test } from '#tests/support/app.ts';
import { ask, transcript } from '#tests/support/composer.ts';
import { commandLine, makePackage } from '#tests/support/packaged.ts';

test('the packaged app answers, serves phones, and its command line sees the change', async ({
  launch,
  model,
  newFolder,
}) => {
  test.slow();
  const phones = { enabled: true, address: '127.0.0.1', port: 0 };
  const config = { ...model.settings({ toolCalls: 'native' }), phones };
  const { program, script } = makePackage(newFolder(), '--dir');
  const app = await launch({ executablePath: program, config });
  expect(await app.electron.evaluate((electron) => electron.app.isPackaged)).toBe(true);
  model.reply({ calls: [['shopping_add', { items: ['2 l milk'] }]] });
  await ask(app.page, 'we need two litres of milk', 'Shopping');
  await expect(transcript(app.page).getByRole('checkbox', { name: /milk/i })).toBeVisible();
  expect(commandLine(script, app.home)('tool', 'shopping_list')).toMatchObject([
    { items: [{ name: 'milk' }] },
  ]);
  const { door } = await app.call('phones.status', {});
  expect(await (await fetch(door.setupUrl)).text()).toContain('/assets/setup-');
});
