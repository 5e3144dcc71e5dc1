import type { Locator, Page } from '@playwright/test';
import { speak } from '#main/config/index.ts';
import { addDays } from '#shared/dates/index.ts';
import type { Language } from '#shared/languages.ts';
import { emptyRecipe, readIngredients } from '#shared/recipes.ts';
import { formatAmounts } from '#shared/shopping.ts';
import { t } from '#shared/text.ts';
import type { App } from '#tests/support/app.ts';
import { barriers, overflows } from '#tests/support/audit.ts';
import { button, expect, lastTurn, test as base } from '#tests/support/chat.ts';
import { type Phones, startPhones } from '#tests/support/phone.ts';
import { drawPage, SOUP_PAGE } from '#tests/support/recipe-page.ts';

/** Spanish has the longest words. Name another to see how it fits. */
const LANGUAGE = (process.env.HEARTH_TOUR_LANGUAGE ?? 'es') as Language;
const LOOPBACK = { address: '127.0.0.1', port: 0 };

const test = base.extend<{ phonesFor: (app: App) => Promise<Phones> }>({
  async phonesFor({ playwright }, use) {
    void playwright;
    let phones: Phones | undefined;
    await use(async (app) => {
      await expect.poll(async () => (await app.call('phones.status', {})).open).toBe(true);
      return (phones = await startPhones((await app.call('phones.status', {})).door));
    });
    await phones?.close();
  },
});

test.skip(process.platform !== 'linux', 'Only on Linux can one Chromium be given an authority of its own.');
test.afterEach(() => speak('en'));

async function household(app: App): Promise<{ anna: number; tom: number }> {
  const { date } = await app.call('household.today', {});
  const anna = await app.call('members.save', { name: 'Anna', colour: 'purple' });
  const tom = await app.call('members.save', { name: 'Tom', colour: 'teal', allergies: ['peanuts'] });
  const repeat = { every: 1, unit: 'week' as const, weekdays: [] };
  await app.call('chores.save', { title: 'Bins', due: date, repeat, memberIds: [anna, tom] });
  await app.call('chores.save', { title: 'Plants', due: addDays(date, -1) });
  await app.call('chores.save', { title: 'Hoovering', due: addDays(date, 2), memberIds: [tom] });
  await app.call('shopping.add', {
    listId: 1,
    text: '2 l milk, 6 eggs, bread, 4 apples, 500 g rice, coffee',
  });
  const ingredients = readIngredients(['6 eggs', '750 g potatoes', '1 onion', '4 tbsp olive oil']);
  const steps = ['Slice the potatoes and the onion, and fry them gently for 20 minutes.', 'Add the eggs.'];
  const recipe = { ...emptyRecipe(), title: 'Tortilla', servings: 4, totalMinutes: 40, ingredients, steps };
  await app.call('recipes.save', { recipe });
  await app.tool('menu_plan', { dish: 'Tortilla', when: 'today', shop: false });
  await app.tool('menu_plan', { dish: 'Peanut noodles', when: 'tomorrow', shop: false });
  await app.tool('calendar_add', { title: 'Dentist', when: 'today at 23:00', who: 'Anna' });
  await app.tool('calendar_add', { title: 'Football', when: 'every Monday at 18:00', who: 'Tom' });
  return { anna, tom };
}

const tab = (page: Page, name: string): Promise<void> => button(page.getByRole('navigation'), name).click();
const box = (page: Page, name: string): Locator =>
  page.getByRole('checkbox', { name: new RegExp(`^${name}`, 'i') });
const statusOf = (page: Page): Locator => page.getByRole('banner');

async function add(page: Page, text: string): Promise<void> {
  await page.getByRole('textbox').fill(text);
  await page.keyboard.press('Enter');
}

async function edit(page: Page, name: string, field: string, value: string): Promise<void> {
  await button(page, `Edit ${name}`).click();
  await page.getByLabel(field).fill(value);
  await button(page, 'Save').click();
}

function listOn(page: Page): Promise<string[]> {
  return page
    .locator('main li label')
    .evaluateAll((rows) =>
      rows
        .map((row) => `${row.querySelector('[aria-checked=true]') ? '✓ ' : ''}${row.textContent.trim()}`)
        .sort(),
    );
}

async function listAt(app: App): Promise<string[]> {
  const items = await app.call('shopping.items', { listId: 1 });
  return items
    .map(({ done, name, amounts, note }) =>
      `${done ? '✓' : ''} ${name} ${formatAmounts(amounts)}${note ?? ''}`.trim(),
    )
    .sort();
}

function storedOn(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const done = <Value>(request: IDBRequest<Value>): Promise<Value> =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('keyval-store'));
    const records = await done(database.transaction('keyval').objectStore('keyval').getAll());
    return JSON.stringify([records, { ...localStorage }]);
  });
}

test('a phone is paired, shops away from home, and ends with the same list as the others', async ({
  launch,
  phonesFor,
}) => {
  const app = await launch({ config: { phones: LOOPBACK } });
  const desktop = app.page;
  const { tom } = await household(app);
  await button(desktop.getByRole('navigation'), 'Settings').click();
  await desktop.getByRole('tab', { name: 'Phones' }).click();
  await desktop.getByRole('switch', { name: 'Let phones connect' }).click();
  const phones = await phonesFor(app);
  const { url, fingerprint } = (await app.call('phones.status', {})).door;
  await expect(desktop.locator('main')).toContainText(fingerprint.replaceAll(':', ' '));
  await button(desktop.getByRole('group', { name: 'Anna' }), 'Make a code').click();
  const code = await desktop.getByRole('dialog').locator('output').innerText();
  await app.screenshot('phones-code', { theme: 'light' });

  const [shopper, other] = [await phones.open(), await phones.open({ make: 'iphone' })];
  const { page, network } = shopper;
  await page.goto(url);
  await page.getByLabel('Code').fill(code.replace(/\d/, (digit) => String((Number(digit) + 1) % 10)));
  await button(page, 'Pair').click();
  await expect(page.getByLabel('Code')).toHaveAccessibleDescription(/code/);
  await shopper.pair(url, code);
  await expect(desktop.getByRole('dialog')).toBeHidden();
  await other.pair(url, (await app.call('phones.invite', { memberId: tom })).code);
  await tab(other.page, 'Shopping');
  await expect(page.getByRole('button', { name: /Tortilla/ })).toBeVisible();
  await shopper.screenshot('phone-today');
  await tab(page, 'Shopping');
  await box(other.page, 'coffee').click();
  await expect(box(page, 'coffee')).toBeChecked();
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  // Hearth gets this one, and the phone never hears so.
  network.loseAnswers();
  await add(page, '3 lemons');
  await expect(box(other.page, 'lemons')).toBeVisible();
  network.leave();
  await shopper.cdp.send('Network.clearBrowserCache');
  await page.reload();
  await expect(statusOf(page)).toContainText('synced just now · 1 to send');

  for (const name of ['milk', 'bread']) await box(page, name).click();
  await add(page, 'butter, 2 tins of tomatoes');
  await box(page, 'butter').click();
  await edit(page, 'rice', 'Amount', 'plenty');
  await expect(page.getByRole('dialog')).toContainText('“plenty” is not an amount');
  await page.getByLabel('Amount').fill('1 kg');
  await button(page, 'Save').click();
  for (const name of ['eggs', 'apples']) await button(page, `Remove ${name}`).click();
  await button(page.getByRole('status').filter({ hasText: 'eggs' }), 'Undo').click();
  await tab(page, 'Chores');
  await expect(box(page, 'Hoovering')).toBeHidden();
  await box(page, 'Bins').click();
  await expect(box(page, 'Bins')).toBeHidden();
  await tab(page, 'Menu');
  await page.getByRole('button', { name: /Tortilla/ }).click();
  await expect(page.locator('main')).toContainText(/No clash found for Tom.*375 g potatoes/);
  await page.goBack();
  await tab(page, 'Shopping');

  await app.call('shopping.add', { listId: 1, text: '1 l milk, soap' });
  await box(other.page, 'bread').click();
  await edit(other.page, 'rice', 'Amount', '2 kg');
  await page.reload();
  await expect(box(page, 'butter')).toBeChecked();
  await expect(statusOf(page)).toContainText('Not connected');
  await shopper.screenshot('phone-away');

  network.comeHome();
  await page.evaluate(() => window.dispatchEvent(new Event('online')));
  await expect(page.getByRole('alert')).toHaveText([
    /^Milk.*Still to buy: 1 l/,
    /^Bread.*bought twice/,
    /^Rice.*changed it to “rice: 2 kg”/,
  ]);
  expect.soft(await barriers(page, 'html')).toEqual([]);
  await shopper.screenshot('phone-conflicts');
  await button(page, 'Do it anyway').click();
  const agreed = ['eggs 6', 'lemons 3', 'milk 1 l', 'rice 1 kg', 'soap', 'tinned tomatoes 2 tins'];
  agreed.push('✓ bread', '✓ butter', '✓ coffee', '✓ milk 2 l');
  for (const read of [() => listAt(app), () => listOn(page), () => listOn(other.page)])
    await expect.poll(read).toEqual(agreed);
  expect(await app.call('chores.history', {})).toMatchObject([{ title: 'Bins', outcome: 'done' }]);

  await button(page, 'Remove milk').last().click();
  await expect.poll(() => listAt(app)).not.toEqual(agreed);
  await button(page, 'Undo').click();
  await expect.poll(() => listAt(app)).toEqual(agreed);

  await desktop.getByRole('switch', { name: /^Offer the shopping list alone/ }).click();
  await expect(desktop.getByRole('dialog')).toContainText('could then read and change your shopping lists');
  await button(desktop, 'Offer the list').click();
  await expect(button(desktop, 'Code for the list alone')).toHaveCount(2);
  const invitation = await app.call('phones.invite', { memberId: tom, listOnly: true });
  const plain = await phones.open();
  // Chromium takes loopback to be secure, and so would offer what a phone's page over http lacks.
  await plain.page.addInitScript(() => Reflect.deleteProperty(Crypto.prototype, 'randomUUID'));
  await plain.pair(invitation.url, invitation.code);
  await button(plain.page, 'Remove soap').click();
  await expect(button(plain.page, 'Undo')).toBeVisible();
  await expect(box(page, 'soap')).toBeHidden();
  await expect(plain.page.getByRole('navigation')).toBeHidden();
  await plain.screenshot('phone-list-only');

  expect.soft(await barriers(desktop)).toEqual([]);
  for (const theme of ['light', 'dark'] as const) await app.screenshot('phones-settings', { theme });
  expect(await storedOn(other.page)).toContain('Tortilla');
  await button(desktop.getByRole('group', { name: 'iPhone' }), 'Revoke').click();
  await button(desktop.getByRole('dialog'), 'Revoke').click();
  await expect(other.page.getByRole('alert')).toContainText('no longer paired');
  expect(await storedOn(other.page)).not.toMatch(/Tortilla|milk|Tom|Dentist|Bins/);
});

test('each screen of a phone works in its own language, fits and passes axe', async ({
  launch,
  model,
  phonesFor,
}) => {
  test.slow();
  const config = {
    ...model.settings({ toolCalls: 'native' }),
    router: { instant: true },
    phones: { ...LOOPBACK, enabled: true },
  };
  const app = await launch({ config });
  const { anna } = await household(app);
  const phone = await (await phonesFor(app)).open({ language: LANGUAGE, make: 'iphone' });
  const { url, setupUrl, code } = await app.call('phones.invite', { memberId: anna });
  const { page } = phone;
  speak(LANGUAGE);

  async function check(name: string, shown: string | RegExp): Promise<void> {
    await expect(page.getByText(shown).last()).toBeVisible();
    const keys = (await page.locator('body').innerText()).match(/\b[a-z]{3,}(\.[a-zA-Z]{4,})+\b/g) ?? [];
    expect.soft([...(await barriers(page, 'html')), ...(await overflows(page)), ...keys], name).toEqual([]);
    await phone.screenshot(`phone-${LANGUAGE}-${name}`);
  }

  async function ask(text: string): Promise<void> {
    await page.getByRole('textbox').fill(text);
    await button(page, t('chat.composer.send')).click();
  }

  await page.goto(setupUrl);
  await check('setup', t('phones.setup.iphone.install.text'));
  await page.getByRole('radio', { name: 'Android' }).click();
  await expect(page.getByRole('link', { name: t('phones.setup.download') })).toHaveAttribute(
    'href',
    /\.crt$/,
  );
  await page.getByRole('link', { name: t('phones.setup.open') }).click();
  await check('pairing', t('phones.pair.installFirst'));
  await phone.pair(url, code);
  await check('today', 'Tortilla');

  await tab(page, t('phones.tabs.menu'));
  await check('menu', /Peanut noodles/i);
  const choosing = page.waitForEvent('filechooser');
  await button(page, t('phones.photo.take')).click();
  await (
    await choosing
  ).setFiles({ name: 'soup.png', mimeType: 'image/png', buffer: Buffer.from(drawPage(SOUP_PAGE)) });
  await check('photo', 'Leek soup');
  expect(await app.call('extraction.list', {})).toMatchObject([
    { drafts: [{ recipe: { title: 'Leek soup' } }] },
  ]);
  await button(page, t('phones.clash.seen')).click();
  await page.getByRole('button', { name: /Tortilla/ }).click();
  await check('recipe', t('members.conflict.note'));
  await button(page, t('recipes.cooking.start')).click();
  await check('cooking', t('recipes.cooking.next'));
  await button(page, t('common.close')).click();

  await tab(page, t('phones.tabs.shopping'));
  await check('shopping', 'eggs');
  await tab(page, t('phones.tabs.chores'));
  await check('chores', 'Bins');
  await box(page, 'Plants').click();
  await expect
    .poll(() => app.call('chores.history', {}))
    .toMatchObject([{ title: 'Plants', memberId: anna }]);
  await button(page, t('common.undo')).click();
  await expect(box(page, 'Plants')).toBeVisible();

  await tab(page, t('phones.tabs.calendar'));
  await button(page, t('calendar.new')).click();
  await page.getByLabel(t('calendar.editor.title')).fill('Piano');
  await check('event', t('calendar.editor.starts'));
  await button(page, t('common.save')).click();
  await check('agenda', /^Piano$/);
  await button(page, t('common.dismiss')).click();

  await tab(page, t('phones.tabs.chat'));
  await check('ask', t('chat.empty.title'));
  await ask('add olives to the shopping list');
  await expect(box(page, 'olives')).toBeVisible();
  await button(lastTurn(page), t('common.undo')).click();
  await expect(box(page, 'olives')).toBeDisabled();
  await ask('delete the recipe Tortilla');
  await check('approval', t('chat.approval.allow'));
  await button(page, t('chat.approval.deny')).click();
  await expect(lastTurn(page)).toContainText(t('chat.approval.decision.deny'));
  model.reply({ text: 'Once upon a time', end: 'hang' });
  await ask('tell me a story about a dragon');
  await expect(lastTurn(page)).toContainText('Once upon a time');
  await button(page, t('chat.composer.stop')).click();
  await check('stopped', t('chat.turn.stopped'));

  await statusOf(page).getByRole('button').click();
  await check('this-phone', t('phones.status.whileAway'));
  await button(page, t('phones.unpair.action')).click();
  await button(page, t('phones.unpair.confirm')).click();
  await expect(page.getByRole('heading')).toHaveText(t('phones.pair.title'));
  expect(await app.call('phones.devices', {})).toEqual([]);
});
