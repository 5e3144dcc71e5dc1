import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { emptyRecipe, readIngredients } from '#shared/recipes.ts';
import { expect, ROOT, test, type App } from '#tests/support/app.ts';
import { ask } from '#tests/support/composer.ts';

const go = ({ page }: App, screen: string) =>
  page.getByRole('navigation').getByRole('button', { name: screen, exact: true }).click();
const press = ({ page }: App, name: string) => page.getByRole('button', { name, exact: true }).click();

test('a recipe is written, kept through a detour, scaled, flagged, asked for, cooked and deleted', async ({
  launch,
  model,
}) => {
  const app = await launch({ config: model.settings({ toolCalls: 'native' }) });
  const { page } = app;
  await go(app, 'Members');
  await press(app, 'Add member');
  await page.getByLabel('Name').fill('Anna');
  await press(app, 'Eggs');
  await page.getByLabel('Other foods to avoid').fill('kiwi');
  await app.screenshot('members-dialog');
  await press(app, 'Save');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByText('kiwi')).toBeVisible();
  await app.screenshot('members');

  await go(app, 'Recipes');
  await expect(page.getByText('Your recipe book is empty')).toBeVisible();
  await press(app, 'New recipe');
  await page.getByLabel('Title').fill('Pancakes');
  await page.getByLabel('Description').fill('Thin ones, for a slow Saturday morning.');
  await page.getByLabel('Servings').fill('2');
  await page.getByLabel('Cooking (min)').fill('20');
  await page.getByRole('textbox', { name: 'Ingredient 1' }).click();
  await page.keyboard.type('200 g flour\n2 eggs\n1/2 l milk\n');
  await press(app, 'Add group');
  await page.keyboard.type('To serve\n1 tbsp honey');
  await page
    .getByLabel('Method')
    .fill('Whisk everything until smooth.\n\nFry in a hot pan for 1 second, and keep warm at 200°F.');
  await page.getByLabel('Tags').fill('Breakfast, Quick');
  await page
    .getByRole('group', { name: 'Photos' })
    .locator('input[type=file]')
    .setInputFiles({
      name: 'cover.png',
      mimeType: 'image/png',
      buffer: readFileSync(join(ROOT, 'resources/icons/icon.png')),
    });
  await expect(page.getByRole('button', { name: 'Remove photo' })).toBeVisible();
  await page.keyboard.press('Escape');
  await go(app, 'Settings');
  await go(app, 'Recipes');
  await press(app, 'Continue editing');
  await app.screenshot('recipes-editor');
  await press(app, 'Save');

  await expect(page.getByText('Anna cannot have eggs')).toBeVisible();
  await expect(page.locator('main img')).not.toHaveJSProperty('naturalWidth', 0);
  await expect(page.getByRole('heading', { name: 'To serve' })).toBeVisible();
  await expect(page.getByText('keep warm at 93 °C (200°F)')).toBeVisible();
  await press(app, 'Make more');
  await expect(page.getByRole('region', { name: 'Ingredients' }).getByRole('listitem')).toHaveText([
    '300 g flour',
    '3 eggs',
    '0.75 l milk',
    '1 ½ tbsp honey',
  ]);
  await app.screenshot('recipes-page', { theme: 'light' });
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button', { name: 'Make more' })).toBeHidden();
  await app.screenshot('recipes-print');
  await page.emulateMedia({ media: null });

  model.reply({
    calls: [
      ['recipes_search', { query: 'honey' }],
      ['recipes_show', { recipe: 'pancakes', servings: 3 }],
    ],
  });
  await go(app, 'New chat');
  await ask(page, 'find a recipe with honey, and show the pancakes for 3', 'Recipes');
  await expect(page.getByRole('region', { name: '1 recipe' })).toContainText('Pancakes');
  await expect(page.getByRole('region', { name: 'Pancakes' })).toContainText('300 g flour');
  await app.screenshot('recipes-cards');
  await press(app, 'Open');
  await page.getByRole('radio', { name: 'US' }).click();
  await expect(page.getByText(/oz flour/)).toBeVisible();

  await press(app, 'Cook');
  await page.getByRole('checkbox', { name: '3 eggs' }).click();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Escape');
  await press(app, 'Cook');
  await expect(page.getByRole('heading', { name: 'Step 2 of 2' })).toBeVisible();
  await expect(page.getByRole('checkbox', { name: '3 eggs' })).toBeChecked();
  await press(app, 'Start a timer: 1 second');
  await expect(page.getByRole('timer')).toHaveText('Time is up');
  await app.screenshot('recipes-cooking', { theme: 'dark' });
  await press(app, 'Done');
  await page.getByRole('list', { name: 'Timers' }).getByRole('button').click();
  await expect(page.getByText(/^Last cooked/)).toBeVisible();

  await press(app, 'More actions');
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await expect(page.getByText('Your recipe book is empty')).toBeVisible();
  await press(app, 'Undo');
  await expect(page.getByRole('button', { name: /^Pancakes/ })).toBeVisible();
});

test('a long book scrolls, keeps its place and is searched; a thumbnail stays upright', async ({
  launch,
}) => {
  const app = await launch();
  const { page } = app;
  // A wide JPEG of noise, marked with EXIF orientation 6.
  const base64 = await app.electron.evaluate(({ nativeImage }) => {
    const pixels = Buffer.from(
      Uint8Array.from({ length: 1200 * 600 * 4 }, (_, at) => (at % 4 === 3 ? 255 : (at * at) % 251)),
    );
    const jpeg = nativeImage.createFromBitmap(pixels, { width: 1200, height: 600 }).toJPEG(90);
    const exif = Buffer.from(
      'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000',
      'hex',
    );
    return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]).toString('base64');
  });
  const photos = [await app.call('recipes.savePhoto', { base64 })];
  await app.call('recipes.save', {
    recipe: {
      ...emptyRecipe(),
      title: 'Crème brûlée with a very long name that takes more than two lines',
      photos,
      tags: ['Dessert'],
    },
  });
  for (let number = 100; number < 400; number++) {
    await app.call('recipes.save', {
      recipe: {
        ...emptyRecipe(),
        title: `Soup ${number}`,
        servings: 4,
        totalMinutes: 75,
        ingredients: readIngredients(['1 leek']),
      },
    });
  }
  await go(app, 'Recipes');
  await expect(page.locator('main img')).toHaveJSProperty('naturalWidth', 480);
  await expect(page.locator('main img')).toHaveJSProperty('naturalHeight', 960);
  await app.screenshot('recipes-grid', { theme: 'light' });
  await app.screenshot('recipes-grid', { theme: 'dark' });

  await page.getByRole('button', { name: /^Soup 100/ }).hover();
  await page.mouse.wheel(0, 100_000);
  const last = page.getByRole('button', { name: /^Soup 399/ });
  await last.click();
  await press(app, 'All recipes');
  await expect(last).toBeInViewport();

  await page.getByRole('searchbox', { name: 'Search recipes' }).fill('creme');
  await expect(page.getByText('1 recipe', { exact: true })).toBeVisible();
  await expect(page.getByRole('button', { name: /^Crème/ })).toBeVisible();
  await page.getByRole('searchbox', { name: 'Search recipes' }).fill('leek');
  await press(app, 'Dessert');
  await expect(page.getByText('No recipe matches')).toBeVisible();

  await app.call('members.save', { name: 'Anna', colour: 'blue', allergies: ['nuts'] });
  await app.call('members.save', { name: 'Ben', colour: 'teal', diet: 'vegetarian' });
  await app.call('recipes.save', {
    recipe: {
      ...emptyRecipe(),
      title: 'Ham and rice',
      ingredients: readIngredients(['200 g rice', '100 g ham', '1 tbsp zorble']),
      nutrition: { calories: '420 kcal', fatContent: '9 g', proteinContent: '21 g' },
    },
  });
  await press(app, 'Show all recipes');
  await page.getByRole('button', { name: /^Ham and rice/ }).click();
  await expect(page.getByRole('alert')).toContainText('Not checked for Anna');
  await expect(page.getByRole('status').filter({ hasText: 'Not for Ben (vegetarian): ham' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Nutrition' })).toContainText('420 kcal');
  await press(app, 'Favourite');
  await app.screenshot('recipes-unchecked', { theme: 'light' });
  await press(app, 'zorble');
  await app.screenshot('recipes-teach', { theme: 'dark' });
  await press(app, 'It has none of this');
  await expect(page.getByText('No clash found for Anna.')).toBeVisible();
  await press(app, 'All recipes');
  await app.screenshot('recipes-filters', { theme: 'light' });
  await press(app, 'Favourites');
  await expect(page.getByText('1 recipe', { exact: true })).toBeVisible();
  await press(app, 'Fine for everyone');
  await expect(page.getByText('No recipe matches')).toBeVisible();
});
