import { openCore } from '#main/core.ts';
import { blankDraft } from '#shared/calendar.ts';
import { addDays, startOfWeek } from '#shared/dates/index.ts';
import { parseIngredient } from '#shared/ingredients/index.ts';
import { formatPlace, type Slot } from '#shared/menu.ts';
import { emptyRecipe } from '#shared/recipes.ts';
import { expect, test, type App } from '#tests/support/app.ts';
import { ask } from '#tests/support/composer.ts';

const RECIPES = {
  'Buttermilk pancakes': ['200 g flour', '2 eggs', '300 ml buttermilk'],
  'Chicken satay': ['500 g chicken', '100 g peanut butter'],
  'Leek and potato soup': ['2 leeks', '400 g potatoes'],
  'Mushroom risotto': ['300 g rice', '250 g mushrooms'],
  'Baked salmon with lemon and green beans': ['4 salmon fillets', '1 lemon'],
};

async function stock({ call }: App): Promise<number[]> {
  await call('members.save', { name: 'Anna', colour: 'blue', allergies: ['peanuts'], diet: null });
  for (const name of ['Kit', 'Pau', 'Mai']) await call('members.save', { name, colour: 'green' });
  const ids = [];
  for (const [title, lines] of Object.entries(RECIPES)) {
    const ingredients = lines.map((line) => ({ ...parseIngredient(line), group: null }));
    ids.push(await call('recipes.save', { recipe: { ...emptyRecipe(), title, servings: 4, ingredients } }));
  }
  return ids;
}

/** A data folder that was last open three days ago, with a reminder for the day after. */
async function leftClosed(home: string): Promise<string> {
  const core = openCore(home, { now: () => Date.now() - 3 * 86_400_000 });
  const { date } = await core.call('household.today', {});
  const draft = { ...blankDraft(addDays(date, 1)), title: 'Vet', reminders: [0] };
  await core.call('calendar.add', { draft });
  await core.close();
  return home;
}

const open = ({ page }: App, screen: string) =>
  page.getByRole('navigation').getByText(screen, { exact: true }).click();

test('a week is planned, rearranged and shopped for with no model', async ({ launch }) => {
  const app = await launch({ env: { TZ: 'America/Los_Angeles' } });
  const { page, call } = app;
  await stock(app);
  const monday = addDays(startOfWeek((await call('household.today', {})).date, 1), 7);
  const cell = (day: number, slot: Slot) =>
    page.getByRole('cell', { name: formatPlace({ date: addDays(monday, day), slot }), exact: true });
  const list = async () =>
    (await call('shopping.items', { listId: 1 })).map(
      ({ name, amounts }) => `${amounts[0]?.quantity} ${name}`,
    );

  await open(app, 'Menu');
  await expect(page.getByText('Nothing is planned for this week')).toBeVisible();
  await app.screenshot('menu-empty');
  await page.getByRole('button', { name: 'Plan next week' }).click();
  await app.screenshot('menu-fill');
  await page.getByLabel('How many').fill('2');
  await page.getByRole('button', { name: 'Fill', exact: true }).click();
  await expect(page.getByText('Some of your recipes were left out')).toBeVisible();
  const first = page.getByRole('listitem', { name: formatPlace({ date: monday, slot: 'dinner' }) });
  await expect(first).toContainText('4 servings');
  const suggested = await first.innerText();
  await first.getByRole('button', { name: 'Swap' }).click();
  await expect(first).not.toHaveText(suggested, { useInnerText: true });
  await app.screenshot('menu-dinners', { theme: 'light' });
  await app.screenshot('menu-dinners', { theme: 'dark' });
  await page.getByRole('button', { name: 'Plan next week' }).click();
  await page.getByRole('button', { name: 'Fill', exact: true }).click();
  await expect(page.getByText('4 slots stayed empty')).toBeVisible();

  for (const name of ['Lunch', 'Breakfast']) {
    await page.getByRole('button', { name, exact: true }).click();
    await expect(page.getByRole('columnheader', { name })).toBeVisible();
  }
  await cell(0, 'lunch').getByRole('button').click();
  await app.screenshot('menu-picker');
  await page.keyboard.type('sata');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Anna cannot have peanuts');
  for (const name of ['Pau', 'Mai']) await page.getByRole('button', { name }).click();
  await expect(page.getByLabel('Servings')).toHaveValue('2');
  await page.getByRole('switch').click();
  await expect(page.getByRole('dialog')).toContainText('chicken: 250 g');
  await app.screenshot('menu-meal');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('alert')).toContainText('goes by ingredient names');
  expect(await list()).toContain('250 chicken');

  const satay = page.getByRole('button', { name: /^Chicken satay/ });
  await satay.dragTo(cell(3, 'lunch'));
  await expect(cell(3, 'lunch')).toContainText('Chicken satay');
  await satay.press('Alt+ArrowDown');
  await expect(cell(4, 'lunch')).toContainText('Chicken satay');
  await page.keyboard.press('Alt+ArrowLeft');
  await expect(cell(4, 'breakfast')).toContainText('Chicken satay');

  await call('pantry.add', { text: 'rice' });
  await page.getByRole('button', { name: 'Add to shopping list' }).click();
  await expect(page.getByRole('group', { name: 'Left off, as at home' })).toContainText('rice');
  await page.getByRole('checkbox', { name: 'potatoes' }).click();
  await app.screenshot('menu-shop');
  await page.getByRole('button', { name: /^Add \d+ items/ }).click();
  await expect.poll(list).toContain('2 leeks');
  expect((await list()).join()).not.toMatch(/rice|potatoes/);
  await app.screenshot('menu', { theme: 'light' });
  await app.screenshot('menu', { theme: 'dark' });
  await satay.press('Delete');
  await expect.poll(list).not.toContain('250 chicken');
  await page.getByRole('button', { name: 'Week options' }).click();
  await page.getByRole('menuitem', { name: 'Copy to the week after' }).click();
  await expect(cell(7, 'dinner')).toContainText('4 servings');

  await open(app, 'Recipes');
  await page.getByText('Buttermilk pancakes').click();
  await page.getByRole('button', { name: 'Add to shopping list' }).click();
  await page.getByRole('button', { name: 'Add 3 items' }).click();
  await expect.poll(list).toContain('300 buttermilk');
  await page.getByRole('button', { name: 'Plan', exact: true }).click();
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Show menu' }).click();
  await expect(page.getByRole('table')).toContainText('Buttermilk pancakes');
});

test('Today follows the household live, and a request plans and shops in one step', async ({
  launch,
  newFolder,
  model,
}) => {
  const app = await launch({
    home: await leftClosed(newFolder()),
    config: model.settings({ toolCalls: 'native' }),
  });
  const { page, call } = app;
  const part = (name: string) => page.getByRole('region', { name });
  await open(app, 'Today');
  await expect(part('Events')).toContainText('The day is clear');
  await expect(page.getByText('A reminder came due while Hearth was closed')).toBeVisible();
  await app.screenshot('today-empty');
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await expect(page.getByText('Vet')).toBeHidden();

  const [, satay = 0, soup = 0] = await stock(app);
  const { date } = await call('household.today', {});
  await call('menu.plan', { date, slot: 'breakfast', dish: 'Toast' });
  await call('menu.plan', { date, slot: 'lunch', dish: soup, listed: true });
  await call('menu.plan', { date, slot: 'dinner', dish: satay, listed: true });
  await call('chores.save', { title: 'Water the plants', due: addDays(date, -1), memberIds: [1] });
  await call('chores.save', { title: 'Take out the bins', due: date });
  const event = { title: 'Dentist', place: 'High Street', notes: '', rule: null, until: null, reminders: [] };
  await call('calendar.add', {
    draft: { ...event, date, endDate: date, time: '16:30', endTime: '17:00', memberIds: [1] },
  });
  await expect(part('Meals')).toContainText('Anna cannot have peanuts');
  await expect(part('Events')).toContainText('16:30Dentist');
  await page.getByRole('checkbox', { name: 'leeks' }).click();
  await expect(page.getByRole('checkbox', { name: 'leeks' })).toBeChecked();
  await app.screenshot('today', { theme: 'light' });
  await app.screenshot('today', { theme: 'dark' });
  await page.getByRole('checkbox', { name: 'Water the plants' }).click();
  await expect(part('Chores due').getByRole('listitem')).toHaveCount(1);
  await call('settings.set', { changes: [{ path: ['agents', 'chores', 'enabled'], value: false }] });
  await expect(part('Chores due')).toBeHidden();

  model.reply(
    { calls: [['menu_plan', { dish: 'pancakes', when: 'breakfast tomorrow', shop: true }]] },
    { text: 'Done.' },
  );
  await open(app, 'New chat');
  await ask(page, 'pancakes for breakfast tomorrow, and buy what we need', 'Menu');
  await expect(part('Added to the menu')).toContainText('flour: 200 g');
  await app.screenshot('menu-card');
  await page.getByRole('article').getByRole('button', { name: 'Undo' }).click();
  await expect.poll(() => call('menu.meals', { from: addDays(date, 1), to: addDays(date, 2) })).toEqual([]);
});
