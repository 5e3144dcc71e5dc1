import { createEvents } from '#main/events/index.ts';
import { replaceSource } from '#main/household/shopping/index.ts';
import { openStore } from '#main/storage/index.ts';
import { parseIngredient } from '#shared/ingredients/index.ts';
import { emptyRecipe, readIngredients } from '#shared/recipes.ts';
import { expect, test, type App } from '#tests/support/app.ts';
import { startModelServer } from '#tests/support/model-server.ts';

async function openShopping({ page }: App): Promise<void> {
  await page.getByRole('navigation').getByText('Shopping', { exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Shopping', level: 1 })).toBeVisible();
}

async function add({ page }: App, text: string): Promise<void> {
  await page.getByRole('textbox', { name: 'Add items' }).fill(text);
  await page.keyboard.press('Enter');
}

async function choose({ page }: App, menu: string, item: string): Promise<void> {
  await page.getByRole('button', { name: menu }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

const group = ({ page }: App, name: string) => page.getByRole('region', { name }).getByRole('listitem');

test('a list is kept by hand with no model, and is there after a restart', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await openShopping(app);
  await expect(page.getByText('The list is empty')).toBeVisible();
  await app.screenshot('shopping-empty');

  // The Enter that confirms a word of an input method adds nothing.
  const keyboard = await page.context().newCDPSession(page);
  await page.getByRole('textbox', { name: 'Add items' }).fill('sữa ');
  await keyboard.send('Input.imeSetComposition', { text: 'tuwowi', selectionStart: 6, selectionEnd: 6 });
  await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'Enter', windowsVirtualKeyCode: 13 });
  await keyboard.send('Input.insertText', { text: 'tươi' });
  await expect(page.getByRole('textbox', { name: 'Add items' })).toHaveValue('sữa tươi');
  expect(await app.call('shopping.items', { listId: 1 })).toEqual([]);

  await add(app, '1,5 l milk, 6 eggs, 500 g rice, 1 kg rice, <b>tea</b>');
  await expect(group(app, 'Dairy and eggs')).toHaveText(['eggs 6', 'milk 1.5 l']);
  await expect(group(app, 'Tins and dry goods')).toHaveText(['rice 1.5 kg']);
  await expect(group(app, 'Drinks')).toHaveText(['<b>tea</b>']);

  await page.getByRole('checkbox', { name: 'eggs' }).press('Space');
  await expect(group(app, 'Ticked')).toHaveText(['eggs 6']);
  await expect(page.getByRole('checkbox', { name: 'milk' })).toBeFocused();
  await page.getByRole('button', { name: 'Clear ticked' }).click();
  await expect(group(app, 'Ticked')).toHaveCount(0);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(group(app, 'Ticked')).toHaveText(['eggs 6']);

  await page.getByRole('button', { name: 'Edit rice' }).click();
  await page.getByLabel('Amount').fill('lots');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('“lots” is not an amount');
  await app.screenshot('shopping-edit');
  await page.getByLabel('Amount').fill('2 bags');
  await page.getByLabel('Aisle').selectOption('Frozen');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(group(app, 'Frozen')).toHaveText(['rice 2 bags']);

  const tooLong = 'a'.repeat(501);
  await add(app, tooLong);
  await expect(page.getByRole('alert')).toContainText('over 500 characters');
  await expect(page.getByRole('textbox', { name: 'Add items' })).toHaveValue(tooLong);

  await app.restart();
  await openShopping(app);
  await expect(group(app, 'Frozen')).toHaveText(['rice 2 bags']);
  await expect(group(app, 'Ticked')).toHaveText(['eggs 6']);
});

test('a list shows its meals, follows a tool, and can be taken along', async ({ launch, newFolder }) => {
  const home = newFolder();
  const store = openStore(home, createEvents());
  replaceSource(store, { id: 'meal:1', label: 'Pancakes' }, ['2 eggs', '300 ml milk'].map(parseIngredient));
  replaceSource(store, { id: 'meal:2', label: 'Omelette' }, ['4 eggs'].map(parseIngredient));
  store.close();
  const app = await launch({ home });
  const { page } = app;
  await openShopping(app);
  await expect(group(app, 'Dairy and eggs').first()).not.toContainText('Pancakes');
  await page.getByRole('button', { name: 'Meals that need eggs' }).click();
  await expect(group(app, 'Dairy and eggs').first()).toContainText('2 for Pancakes · 4 for Omelette');

  const run = (name: string, items: string[]) =>
    app.call('tools.run', { runId: crypto.randomUUID(), name, args: { items } });
  await run('shopping_add', ['3 lemons (unwaxed)', '2 x 400g tins tomatoes', 'bread']);
  await run('shopping_tick', ['bread']);
  await expect(page.getByText('4 items to buy')).toBeVisible();
  await app.screenshot('shopping', { theme: 'light' });
  await app.screenshot('shopping', { theme: 'dark' });

  await choose(app, 'Take along', 'Copy as text');
  await expect
    .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toBe(
      'Shopping\n\nFruit and vegetables\n- lemons: 3 (unwaxed)\n\nDairy and eggs\n- eggs: 6\n- milk: 300 ml\n\nTins and dry goods\n- tinned tomatoes: 2 tins (400 g)',
    );

  await choose(app, 'Take along', 'Show QR code');
  await expect(page.getByRole('img', { name: 'QR code of the list' })).toBeVisible();
  await app.screenshot('shopping-qr', { theme: 'dark' });
  await page.keyboard.press('Escape');

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('checkbox')).toHaveCount(4);
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await app.screenshot('shopping-print');
});

test('lists are made and deleted, and the pantry restocks them', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await openShopping(app);
  await choose(app, 'List options', 'New list');
  await page.getByLabel('Name').fill('Market');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('tab', { name: 'Market' })).toHaveAttribute('aria-selected', 'true');

  const ingredients = readIngredients(['300 g rice', '1 onion', 'salt']);
  await app.call('recipes.save', {
    recipe: { ...emptyRecipe(), title: 'Pilaf', totalMinutes: 30, ingredients },
  });
  await page.getByRole('navigation').getByText('Pantry').click();
  await expect(page.getByText('The pantry is empty')).toBeVisible();
  await page.getByRole('textbox', { name: 'Add to the pantry' }).fill('salt, olive oil, rice, milk, apples');
  await page.keyboard.press('Enter');
  await page.getByRole('radiogroup', { name: 'olive oil' }).getByText('Low').click();
  await page.getByRole('radiogroup', { name: 'apples' }).getByText('Out').click();
  await page.getByRole('button', { name: 'Use-by date of milk' }).click();
  await page.getByLabel('Use by', { exact: true }).fill('2020-01-01');
  await page.keyboard.press('Enter');
  await expect(group(app, 'Dairy and eggs')).toContainText('Probably gone');
  await app.screenshot('pantry', { theme: 'light' });
  await app.screenshot('pantry', { theme: 'dark' });
  await page.getByRole('tab', { name: 'What can I cook?' }).click();
  await expect(page.getByRole('button', { name: 'Pilaf' })).toContainText('1 to buy: onion');
  await app.screenshot('pantry-cook');

  await openShopping(app);
  await expect(group(app, 'Fruit and vegetables')).toHaveText(['apples']);
  await page.getByRole('tab', { name: 'Market' }).click();
  await add(app, 'pears');
  await page.getByRole('textbox', { name: 'Add items' }).fill('1 l ol');
  await app.screenshot('shopping-suggestions');
  await page.getByRole('button', { name: 'olive oil' }).click();
  await expect(group(app, 'Tins and dry goods')).toHaveText(['olive oil 1 l']);

  await choose(app, 'List options', 'Order the aisles');
  await page.getByRole('button', { name: 'Move Tins and dry goods up' }).focus();
  for (let step = 0; step < 4; step++) await page.keyboard.press('Enter');
  await app.screenshot('shopping-aisles');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText(['olive oil 1 l', 'pears']);

  await choose(app, 'List options', 'Delete list');
  await expect(group(app, 'Fruit and vegetables')).toHaveText(['apples']);
  await page.getByRole('button', { name: 'Undo' }).last().click();
  await expect(group(app, 'Tins and dry goods')).toHaveText(['olive oil 1 l']);
});

test('the chat card ticks the real list, and follows it', async ({ launch }) => {
  const model = await startModelServer();
  model.reply({ calls: [['shopping_add', { items: ['milk', '6 eggs'] }]] });
  const app = await launch({ config: model.settings({ toolCalls: 'native' }) });
  const { page } = app;
  await page.getByRole('main').getByRole('textbox').fill('add milk and 6 eggs');
  await page.keyboard.press('Enter');
  await expect(group(app, 'Added to Shopping')).toHaveText(['eggs 6', 'milk']);

  await page.getByRole('checkbox', { name: 'eggs' }).click();
  await expect(page.getByRole('checkbox', { name: 'eggs' })).toBeChecked();
  const [eggs, milk] = await app.call('shopping.items', { listId: 1 });
  expect([eggs.done, milk.done]).toEqual([true, false]);
  await app.screenshot('shopping-card');

  await app.call('shopping.remove', { ids: milk.ids });
  await expect(page.getByRole('checkbox', { name: 'milk' })).toBeDisabled();
  await model.close();
});
