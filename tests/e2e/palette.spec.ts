import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { blankDraft } from '#shared/calendar.ts';
import { expect, test } from '#tests/support/app.ts';
import { ask, transcript } from '#tests/support/composer.ts';

test('the palette finds things by keyboard, and the editor makes and tries an agent', async ({
  launch,
  model,
}) => {
  const app = await launch({ config: model.settings({ toolCalls: 'native' }) });
  const { page } = app;
  const palette = page.getByRole('dialog', { name: 'Search and commands' });
  const both = async (name: string) => {
    for (const theme of ['light', 'dark'] as const) await app.screenshot(name, { theme });
  };
  async function type(query: string) {
    await page.keyboard.press('ControlOrMeta+k');
    await expect(palette.getByRole('combobox')).toBeFocused();
    await page.keyboard.type(query);
  }
  async function go(query: string) {
    await type(query);
    await page.keyboard.press('Enter');
    await expect(palette).toBeHidden();
  }

  const recipe = { description: '', ingredients: [], steps: ['Whisk.'], notes: '', tags: [], photos: [] };
  const unknown = { servings: null, prepMinutes: null, cookMinutes: null, totalMinutes: null, source: null };
  await app.call('recipes.save', { recipe: { ...recipe, ...unknown, title: 'Crème brûlée' } });
  model.reply({ text: 'About seven minutes.' });
  await ask(page, 'How long do I boil an egg?', 'Chat');
  await expect(transcript(page)).toContainText('About seven minutes.');

  await go('brulee');
  await expect(page.getByRole('heading', { name: 'Crème brûlée' })).toBeVisible();
  await app.call('members.save', { name: 'Núria', colour: 'teal' });
  await app.call('chores.save', { title: 'Descale the kettle' });
  const draft = { ...blankDraft('2031-05-14'), title: 'Passport renewal' };
  await app.call('calendar.add', { draft });
  for (const [query, value] of [
    ['nuria', 'Núria'],
    ['kettle', 'Descale the kettle'],
  ]) {
    await go(query);
    await expect(page.getByRole('dialog').getByRole('textbox').first()).toHaveValue(value);
    await page.getByRole('button', { name: 'Cancel' }).click();
  }
  await go('passport');
  await expect(page.getByRole('button', { name: /Passport renewal/ })).toBeVisible();
  await go('time zone');
  await expect(page.getByLabel('Time zone')).toBeFocused();
  await go('seven minutes');
  await expect(transcript(page)).toContainText('About seven minutes.');
  await go('ask chores');
  await expect(page.getByRole('button', { name: /^Agent: Chores/ })).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Message' })).toBeFocused();
  await type('cr');
  await both('palette');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('textbox', { name: 'Message' })).toBeFocused();
  await type('agent');
  await expect(palette.getByRole('option', { selected: true })).toHaveText('AgentsSettings');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');

  await page.getByLabel('Name', { exact: true }).fill('Gardener');
  await page.getByLabel('Prompt').fill('You look after the garden.');
  await page
    .getByLabel('Examples')
    .fill('we need tulip bulbs for the flower bed\nwhen do I prune the roses?');
  await page.getByRole('button', { name: 'shopping', exact: true }).last().click();
  await page.getByRole('checkbox', { name: /shopping_add/ }).click();
  await go('today');
  await go('new agent');
  await expect(page.getByLabel('Prompt'), 'unsaved work is kept').toHaveValue('You look after the garden.');
  await both('agent-form');

  await page.getByRole('radio', { name: 'File' }).click();
  const file = page.getByLabel('The agent’s file');
  const text = await file.inputValue();
  await file.fill(text.replace('---\n', '---\nmaxSteps: many\n'));
  await expect(file).toHaveAccessibleDescription(/^Line 2: maxSteps/);
  await both('agent-file');
  await file.fill(text.replace('---\n', '---\nseason: spring\n'));
  await expect(file).toHaveAttribute('aria-invalid', 'false');
  await page.getByRole('radio', { name: 'Form' }).click();
  await page.getByLabel('Description').fill('Knows the garden');

  model.reply({ calls: [['shopping_add', { items: ['tulip bulbs'] }]] });
  await page.getByLabel('A request to try').fill('we need tulip bulbs for the flower bed');
  await page.keyboard.press('Enter');
  const outcome = page.getByRole('region', { name: 'Outcome of the trial' });
  await expect(outcome).toContainText('comes to this agent');
  await expect(outcome.getByRole('checkbox', { name: /tulip bulbs/i })).toBeVisible();
  await outcome.scrollIntoViewIfNeeded();
  await both('agent-trial');
  expect(readFileSync(join(app.home, 'agents/gardener.md'), 'utf8')).toMatch(
    /season: spring[^]*tools: \[shopping_add\][^]*description: Knows the garden/,
  );

  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await both('agents');
  await app.window.evaluate((window) => window.setSize(720, 520));
  await expect.poll(() => page.evaluate(() => innerWidth)).toBeLessThanOrEqual(720);
  await expect(page.getByRole('navigation').getByRole('button', { name: 'Settings' })).toBeInViewport({
    ratio: 1,
  });
  await both('smallest');
  await page.getByRole('button', { name: 'More for Gardener' }).click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('group', { name: 'Gardener' })).toBeHidden();
  expect(readdirSync(join(app.home, 'agents'))).toEqual([]);
});
