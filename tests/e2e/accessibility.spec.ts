import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { speak } from '#main/config/index.ts';
import { LANGUAGE_NAMES, type Language } from '#shared/languages.ts';
import { t } from '#shared/text.ts';
import { WELCOME_STEPS } from '#shared/welcome.ts';
import { expect, ROOT, test, type App } from '#tests/support/app.ts';
import { barriers, outOfReach, overflows } from '#tests/support/audit.ts';
import { quickAskPage } from '#tests/support/desktop.ts';
import { moveIn } from '#tests/support/lived-in.ts';
import { drawPage, SOUP_PAGE } from '#tests/support/recipe-page.ts';

/** Spanish has the longest words. Name another to see how it fits. */
const LANGUAGE = (process.env.HEARTH_TOUR_LANGUAGE ?? 'es') as Language;
const NOTES = join(ROOT, 'node_modules/@modelcontextprotocol/server-memory/dist/index.js');

/** A control's name, or the names that lead to it through a menu. */
type Way = (string | RegExp)[];

/** What can be opened from each screen and settings section, by its name. A dialog is closed again. */
const waysOn = (): Record<string, Way[]> => ({
  [t('recipes.title')]: [
    [t('importing.button')],
    [/Tortilla/],
    [t('recipes.cooking.start')],
    [t('common.edit')],
  ],
  [t('menu.title')]: [[/^Tortilla/], [t('menu.fill.next')]],
  [t('shopping.title')]: [
    [t('shopping.editItem', { name: 'milk' })],
    [t('shopping.lists.actions'), t('shopping.order.title')],
    [t('shopping.take.title'), t('shopping.take.qr')],
  ],
  [t('calendar.title')]: [
    [/Dentist/],
    [t('calendar.more'), t('calendar.subscriptions.menu')],
    [t('calendar.views.week')],
    [t('calendar.views.agenda')],
  ],
  [t('chores.title')]: [[t('chores.options', { title: 'Bins' }), t('common.edit')]],
  [t('memory.title')]: [[t('memory.edit.action', { text: 'The spare key is with Marta' })]],
  [t('automation.title')]: [[t('automation.new')]],
  [t('members.title')]: [[t('members.edit', { name: 'Anna' })]],
  [t('settings.models.title')]: [[t('settings.endpoints.add')], [t('settings.models.get')]],
  [t('settings.agents.title')]: [[t('agentEditor.new')]],
  [t('mcp.title')]: [[t('mcp.add.title')], [t('mcp.edit.title', { name: 'notes' })]],
  [t('access.title')]: [[t('access.tokens.new')]],
});

function tourOf(app: App) {
  const { page } = app;
  const dialog = page.getByRole('dialog');
  let stops = 0;

  async function check(name: string, { on = page, part = 'main' }: { on?: Page; part?: string } = {}) {
    await expect(on.getByRole('status').getByText(t('common.loading'))).toHaveCount(0);
    const findings = [...(await barriers(on, part)), ...(await overflows(on))];
    await app.screenshot(`tour-${LANGUAGE}-${++stops + 100}`, { page: on });
    findings.push(...(await outOfReach(on, part)));
    expect.soft(findings, name).toEqual([]);
  }

  async function press(name: string | RegExp) {
    const [button, ...others] = (['button', 'radio', 'menuitem'] as const).map((role) =>
      page.locator('main, [role=menu]').getByRole(role, { name, exact: true }),
    );
    const control = others.reduce((all, other) => all.or(other), button).last();
    await control.press('Space');
  }

  async function follow(way: Way) {
    const before = await page.locator('main').innerText();
    for (const name of way) await press(name);
    await expect
      .poll(async () => (await dialog.count()) > 0 || (await page.locator('main').innerText()) !== before)
      .toBe(true);
    await check(way.join(' › '));
    if ((await dialog.count()) === 0) return;
    // The first Escape may only close a tooltip.
    await expect.poll(() => page.keyboard.press('Escape').then(() => dialog.count())).toBe(0);
    await expect.soft(page.locator(':focus'), `the focus after ${way.join(' › ')}`).toBeAttached();
  }

  return { check, follow };
}

test('every screen changes language, fits a small window, passes axe and works by keyboard', async ({
  launch,
  model,
  newFolder,
}) => {
  test.setTimeout(600_000);
  const folder = newFolder();
  const app = await launch({ config: { folders: [folder] }, asItOpens: true });
  const { page } = app;
  const { check, follow } = tourOf(app);
  const sidebar = page.getByRole('navigation');
  const go = (name: string) => sidebar.getByRole('button', { name, exact: true }).first().press('Enter');
  const set = (values: object) =>
    app.call('settings.set', {
      changes: Object.entries(values).map(([key, value]) => ({ path: [key], value })),
    });

  const window = await app.electron.browserWindow(page);
  const usualSize = await window.evaluate((main) => main.getSize() as [number, number]);
  const shrink = () =>
    window.evaluate((main) => main.setSize(...(main.getMinimumSize() as [number, number])));
  await shrink();
  await page.getByRole('combobox').selectOption({ label: LANGUAGE_NAMES[LANGUAGE] });
  speak(LANGUAGE);
  for (const step of WELCOME_STEPS) {
    await expect(page.getByRole('heading', { name: t(`welcome.${step}.title`) })).toBeVisible();
    if (step === 'model') {
      await expect(page.getByRole('button', { name: t('setup.welcome.download') })).toBeVisible();
      await page.getByText(t('setup.welcome.more')).click();
    }
    await check(`the first run: ${step}`, { part: 'html' });
    await page.locator('footer').getByRole('button').last().press('Enter');
  }
  await app.call('sample.add', {});
  await expect(page.getByText(t('sample.banner'))).toBeVisible();
  await check('Today with sample data');
  await app.call('sample.remove', {});
  await go(t('common.newChat'));
  await follow([t('settings.models.get')]);
  await set({ language: null });
  speak('en');
  await window.evaluate((main, size) => main.setSize(...size), usualSize);

  const notes = { command: process.execPath, args: [NOTES] };
  await set({ ...model.settings({ toolCalls: 'native' }), mcpServers: { notes } });
  await moveIn(app, folder);
  const photo = join(folder, 'soup.png');
  writeFileSync(photo, drawPage(SOUP_PAGE));

  for (const screen of ['Menu', 'Calendar']) {
    await go(screen);
    await expect(page.getByRole('button', { name: /Tortilla|Dentist/ }).first()).toBeVisible();
    await check(`${screen} in a large window`);
  }
  await go('Settings');
  const choice = page.getByRole('combobox').first();
  await expect(choice).toHaveAccessibleDescription(/made by a language model/);
  await check('settings in a large window');
  await choice.focus();
  await choice.selectOption({ label: LANGUAGE_NAMES[LANGUAGE] });
  speak(LANGUAGE);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(t('settings.title'));
  await expect(page.locator('html')).toHaveAttribute('lang', LANGUAGE);
  await expect(choice).toBeFocused();
  const menus = await app.electron.evaluate(({ Menu }) =>
    Menu.getApplicationMenu().items.map((m) => m.label),
  );
  expect(menus).toContain(t('desktop.menu.edit'));
  await shrink();

  // Taken from the page, so that a new screen or section is visited without being listed here.
  const screens = await sidebar
    .getByRole('button')
    .evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.textContent));
  const ways = waysOn();
  for (const screen of screens.slice(screens.indexOf(t('today.title')))) {
    await go(screen);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await check(screen);
    for (const way of ways[screen] ?? []) await follow(way);
    delete ways[screen];
    for (const tab of (await page.getByRole('tab').all()).slice(1)) {
      await tab.press('Enter');
      const section = await tab.innerText();
      await check(`${screen} › ${section}`);
      for (const way of ways[section] ?? []) await follow(way);
      delete ways[section];
    }
  }
  expect(Object.keys(ways), 'places that were not found').toEqual([]);

  await go(t('common.newChat'));
  await check('a new chat', { part: 'html' });
  const conversationId = randomUUID();
  const ask = (agent: string, text: string) =>
    app.call('chat.send', { runId: randomUUID(), conversationId, agent, text });
  model.reply(
    { text: 'A draft.' },
    {
      text: 'A **plan** for $x^2$: [read](https://example.com).\n\n```js\nconst a = "b"; // c\n```\n\n|a|\n|-|\n|1|',
    },
  );
  await ask('chat', 'Make a plan');
  await app.call('desktop.continue', { conversationId });
  await page.getByRole('button', { name: t('chat.regenerate.action'), exact: true }).press('Enter');
  await expect(page.locator('.katex')).toBeVisible();
  await follow([t('chat.trace.open')]);
  await follow([t('chat.settings.title')]);
  await page
    .getByRole('button', { name: t('chat.model.label', { name: t('chat.model.usual') }) })
    .press('Enter');
  await expect(page.getByRole('menuitemradio')).toHaveCount(2);
  expect.soft(await barriers(page, '[role=menu]'), 'the models').toEqual([]);
  await page.keyboard.press('Escape');
  model.reply({ calls: [['shopping_list', {}]] }, { calls: [['files_delete', { path: 'old.txt' }]] });
  await ask('shopping', 'show the list');
  await expect(page.getByRole('button', { name: t('chat.trace.open') })).toHaveCount(2);
  await expect(page.locator('[aria-keyshortcuts=Escape]')).toBeHidden();
  await ask('files', 'delete old.txt');
  await expect(page.getByText(t('files.delete.detail', { count: 1 }))).toBeVisible();
  expect.soft(await barriers(page), 'cards and an approval').toEqual([]);
  await app.call('chat.stop', {});
  await check('a conversation', { part: 'html' });

  await page.keyboard.press('ControlOrMeta+k');
  await expect(page.getByRole('dialog')).toBeVisible();
  await check('the palette');
  await page.keyboard.press('Escape');

  await set({ models: null });
  await app.call('extraction.start', { id: randomUUID(), sources: [{ path: photo }] });
  await go(t('recipes.title'));
  await follow([t('review.open')]);

  await app.electron.evaluate(({ Menu }, label) => {
    const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items);
    items.find((item) => item.label === label).click();
  }, t('desktop.menu.quickAsk'));
  const quickAsk = await quickAskPage(app);
  await expect(quickAsk.getByRole('heading', { level: 1 })).toHaveText(t('chat.quickAsk.title'));
  await check('quick ask', { on: quickAsk, part: 'html' });
  await set({ language: null });
  await expect(quickAsk.getByRole('heading', { level: 1 })).toHaveText('Quick ask');
});

test.afterEach(() => speak('en'));
