import { expect, test } from '#tests/support/app.ts';
import { button } from '#tests/support/chat.ts';

test('rules are made from a template and in the form, run, traced, undone and paused', async ({ launch }) => {
  const app = await launch({ config: {} });
  const { page } = app;
  const dialog = page.getByRole('dialog');
  const rules = page.getByRole('main').getByRole('listitem');
  const choose = (name: string, label: string) =>
    dialog.getByRole('combobox', { name, exact: true }).selectOption({ label });
  const shopping = async () =>
    (await app.call('tools.run', { runId: crypto.randomUUID(), name: 'shopping_list', args: {} })).text;
  await page.getByRole('navigation').getByRole('button', { name: 'Automations', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'No rules yet' })).toBeVisible();
  await app.screenshot('automations-empty', { theme: 'light' });

  await page.getByRole('button', { name: /^Morning briefing/ }).click();
  await choose('Repeat', 'Weekly');
  await dialog.getByLabel('Time').fill('06:45');
  await app.screenshot('automations-schedule', { theme: 'light' });
  await choose('Repeat', 'Daily');
  await button(dialog, 'Save').click();
  await expect(rules).toHaveText([/Morning briefing.*Every day at 06:45.*Next: (Today|Tomorrow) at 06:45/]);

  await button(page, 'New rule').click();
  await dialog.getByLabel('Name').fill('Restock <b>soap</b>');
  await choose('When', 'When a chore is done');
  await choose('Then', 'Use a tool');
  await dialog.getByLabel('Items').fill('soap for {{week}}');
  await button(dialog, 'Save').click();
  await expect(dialog).toContainText('This rule has nothing to put in {{week}}');
  await app.screenshot('automations-tool', { theme: 'dark' });
  await dialog.getByLabel('Items').fill('soap\nsponges');
  await button(dialog, 'Save').click();
  await expect(rules.last()).toContainText('Restock <b>soap</b>');

  await app.call('chores.close', { id: await app.call('chores.save', { title: 'Dishes' }), due: null });
  await rules.last().getByRole('button', { name: /^Done/ }).click();
  expect(await shopping()).toMatch(/soap.*sponges|sponges.*soap/);
  await button(dialog, 'Trace').click();
  await expect(dialog.getByText('shopping_add')).toBeVisible();
  await app.screenshot('automations-history', { theme: 'light' });
  await button(dialog, 'Undo').click();
  await expect(dialog.getByText('Undone')).toBeVisible();
  expect(await shopping()).toContain('nothing');
  await page.keyboard.press('Escape');

  await page.getByRole('switch', { name: /Morning briefing/ }).click();
  await expect(rules.first()).toContainText('Paused');
  await app.call('chores.save', { title: 'Bins', due: '2020-01-01' });
  await button(page, 'Run “Morning briefing” now').click();
  await expect(dialog).toContainText('Chores: Bins');
  await page.keyboard.press('Escape');
  await app.screenshot('automations', { theme: 'dark' });

  await page.getByRole('navigation').getByRole('button', { name: 'Activity', exact: true }).click();
  await expect(page.getByRole('button', { name: /^Add to the shopping list/ })).toContainText('Restock');
});
