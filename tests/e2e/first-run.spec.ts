import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { button, expect, lastTurn, messageBox, send, test } from '#tests/support/chat.ts';

const FILLINGS = ['leeks', 'carrots', 'mushrooms', 'spinach', 'tomatoes', 'peas', 'courgettes', 'peanuts'];
const RECIPES = FILLINGS.map((filling) => ({
  '@type': 'Recipe',
  name: `Rice with ${filling}`,
  recipeYield: '2',
  recipeIngredient: ['100 g rice', `200 g ${filling}`, '1 onion'],
  recipeInstructions: ['Cook it all together.'],
}));

const title = (page: Page) => page.getByRole('heading', { level: 1 });

/** The controls and titles that can be seen, and that a toast lies over. */
const underToasts = (page: Page) =>
  page.evaluate(() => {
    const strip = document.querySelector('#root > [aria-live]');
    return [...strip.children].flatMap((toast) => {
      const { left, right, top, bottom } = toast.getBoundingClientRect();
      return [left + 2, (left + right) / 2, right - 2]
        .flatMap((x) => [top + 2, bottom - 2].flatMap((y) => document.elementsFromPoint(x, y)))
        .filter(
          (element) => !strip.contains(element) && !element.matches('html, body, #root, #root > div, main'),
        )
        .map((element) => element.outerHTML.slice(0, 100));
    });
  });

test('from an empty folder to a planned week and its shopping, with no model', async ({
  launch,
  newFolder,
}) => {
  const file = join(newFolder(), 'recipes.json');
  writeFileSync(file, JSON.stringify(RECIPES));
  const app = await launch({ asItOpens: true });
  let { page } = app;
  const dialog = () => page.getByRole('dialog');
  const go = (screen: string) => button(page.getByRole('navigation'), screen).click();

  await expect(title(page)).toHaveText('Welcome to Hearth. Who lives here?');
  await button(page, 'Add member').click();
  await dialog().getByLabel('Name').fill('Maya');
  await button(dialog(), 'Peanuts').click();
  await button(dialog(), 'Save').click();
  await expect(page.getByRole('list', { name: 'Members' })).toContainText('MayaAllergy: Peanuts');
  await app.screenshot('welcome-members', { theme: 'light' });
  await button(page, 'Continue').click();

  await app.electron.evaluate(({ dialog: native }, path) => {
    native.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
  }, file);
  await button(page, 'Import').click();
  await dialog()
    .getByRole('button', { name: /^Choose/ })
    .click();
  await button(dialog(), 'Done').click();
  await expect(page.getByText('8 recipes')).toBeVisible();
  await button(page, 'Add sample data').click();
  await expect(page.getByText('14 recipes')).toBeVisible();
  await app.screenshot('welcome-bring', { theme: 'light' });
  await button(page, 'Continue').click();

  await button(page, "what's for dinner tonight?").click();
  await expect(lastTurn(page)).toContainText('Spaghetti with tomato and basil');
  await app.screenshot('welcome-ask', { theme: 'light' });
  await button(page, 'Continue').click();
  await button(page, 'Not now').click();
  await expect(title(page)).toHaveText('Today');

  await app.restart();
  page = app.page;
  await expect(title(page)).toHaveText('Today');
  await expect(messageBox(page)).toBeFocused();
  await expect(page.getByText('Swimming lesson')).toBeVisible();
  for (const theme of ['light', 'dark'] as const) await app.screenshot('today-sample', { theme });
  await button(page, 'Remove sample data').click();
  await expect(page.getByText('The sample data is gone.')).toBeVisible();
  await expect(page.getByText('Swimming lesson')).toBeHidden();
  await expect.poll(() => underToasts(page)).toEqual([]);

  await go('Menu');
  await button(page, 'Plan next week').click();
  await button(dialog(), 'Fill').click();
  await expect(page.getByRole('button', { name: /^Rice with/ })).toHaveCount(7);
  await expect(page.getByText('Rice with peanuts')).toBeHidden();
  await page
    .getByRole('main')
    .getByRole('button', { name: /shopping/i })
    .click();
  await dialog().locator('[type=submit]').click();
  await expect(dialog()).toBeHidden();
  await expect.poll(() => underToasts(page)).toEqual([]);

  await go('Today');
  await send(page, 'add toothpaste to the shopping list');
  await expect(lastTurn(page)).toContainText('Added to Shopping');
  await go('Shopping');
  const item = (name: string) => page.getByRole('checkbox', { name: new RegExp(`^${name}`) });
  await expect(item('leeks')).toBeVisible();
  await expect(item('peanuts')).toBeHidden();

  await item('leeks').click();
  await expect(item('leeks')).toBeChecked();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByText('Undid the change to “leeks”')).toBeVisible();
  await expect(item('leeks')).not.toBeChecked();
  await app.screenshot('undo-key', { theme: 'light' });
  const box = page.getByLabel('Add items');
  await box.press('j');
  await box.press('ControlOrMeta+z');
  await expect(box).toHaveValue('');
  await box.press('ControlOrMeta+z');
  await expect(item('toothpaste')).toBeVisible();
  await go('Shopping');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(item('toothpaste')).toBeHidden();
});
