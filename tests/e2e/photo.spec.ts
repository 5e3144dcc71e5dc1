import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { button, expect, lastTurn, messageBox, send, test } from '#tests/support/chat.ts';
import { drawPage, pdfOf, SOUP_PAGE } from '#tests/support/recipe-page.ts';

const READING = { timeout: 60_000 };

async function drop(page: Page, ...files: string[]): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await browser.send('Input.dispatchDragEvent', { type, x: 600, y: 100, data });
}

test('a dropped photo is reviewed, outlasts a restart and becomes a recipe', async ({
  launch,
  newFolder,
}) => {
  test.slow();
  const folder = newFolder();
  const file = (name: string, content: Uint8Array): string => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  const photo = file('soup.png', drawPage(SOUP_PAGE));
  const app = await launch();
  let { page } = app;
  const openRecipes = (): Promise<void> =>
    page.getByRole('navigation').getByText('Recipes', { exact: true }).click();
  const line = (index: number) => page.locator(`[name="line-${index}"]`);
  await expect(messageBox(page)).toBeVisible();

  await drop(page, photo);
  await expect(button(page, 'Stop')).toBeVisible();
  await expect(page.getByLabel('Title')).toHaveValue('Leek soup', READING);
  await button(page, 'Show next').click();
  await expect(line(3)).toBeFocused();
  await expect(line(3)).toHaveAccessibleDescription(/\w/);
  await expect(page.getByRole('img', { name: 'The selected line' })).toBeInViewport();
  await app.screenshot('photo-review', { theme: 'light' });
  await line(3).fill('1 tsp salt');
  await page.getByLabel('Title').fill('Gran’s leek soup');
  await expect(page.getByText('line to check')).toBeHidden();
  await openRecipes();
  await expect(page.getByText('not saved yet: Gran’s leek soup')).toBeVisible();

  await app.restart();
  page = app.page;
  await openRecipes();
  await expect(page.getByText('No recipes')).toBeVisible();
  await app.screenshot('photo-waiting', { theme: 'light' });
  await button(page, 'Review').click();
  await expect(line(3)).toHaveValue('1 tsp salt');
  await button(page, 'Save recipe').click();
  await expect(page.getByRole('heading', { name: 'Gran’s leek soup' })).toBeVisible();
  await expect(page.locator('main img').first()).toHaveJSProperty('naturalWidth', 1000);
  await openRecipes();
  await expect(page.getByText('Gran’s leek soup', { exact: true })).toBeVisible();
  await expect(page.getByText('not saved yet')).toBeHidden();

  const rice = [
    'Plain rice',
    'Serves 2',
    'Ingredients',
    '200 g rice',
    '400 ml water',
    '1 tsp salt',
    'Method',
    '1. Boil the rice in the salted water until soft.',
  ];
  const pages = [file('page 10.png', drawPage(rice)), file('page 9.png', drawPage(SOUP_PAGE))];
  await drop(page, ...pages);
  await button(page, 'Stop').click();
  await expect(page.getByText('Stopped. Nothing was changed.')).toBeVisible();
  await drop(page, ...pages);
  await page.getByRole('radio', { name: 'Plain rice' }).click(READING);
  await expect(page.getByRole('group', { name: 'Page 2 of 2' })).toBeVisible();
  await button(page, 'Zoom in').dblclick();
  await line(1).focus();
  await app.screenshot('photo-pages', { theme: 'dark' });

  await drop(page, file('note.png', drawPage(['Quick toast', 'Ask Sam which bread to buy'])));
  await button(page, 'Title: Quick toast').click(READING);
  await app.screenshot('photo-unplaced', { theme: 'light' });
  await button(page, 'Step: Ask Sam which bread to buy').click();
  await expect(page.getByLabel('Title')).toHaveValue('Quick toast');
  await expect(page.getByLabel('Method')).toHaveValue('Ask Sam which bread to buy');
  await expect(page.getByText('Also on the page')).toBeHidden();

  await drop(page, file('cut.png', drawPage(SOUP_PAGE).subarray(0, 200)));
  await expect(page.getByRole('alert')).toContainText('cut.png is incomplete');
  await drop(page, file('manual.pdf', pdfOf([['Descale the kettle.']])));
  await button(page, 'Ask about it').click();
  await expect(button(page, 'Remove manual.pdf')).toBeVisible(READING);

  // A picture pasted into the composer stays there when no model can answer the question about it.
  await messageBox(page).evaluate(
    (box, bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([Uint8Array.from(bytes)], 'image.png', { type: 'image/png' }));
      box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    },
    [...drawPage([])],
  );
  await expect(page.getByRole('img', { name: 'image.png' })).toBeVisible(READING);
  await send(page, 'What is this?');
  await expect(page.getByRole('alert')).toContainText('No model that can see');
  await expect(messageBox(page)).toHaveValue('What is this?');
  await app.screenshot('photo-composer', { theme: 'dark' });
  await button(page, 'Remove manual.pdf').click();
  await drop(page, photo);
  await button(page, 'Remove soup.png').click(READING);
  await messageBox(page).clear();
  await button(page, 'Extract recipe').click();
  await expect(lastTurn(page)).toContainText('No recipe found', READING);
  await expect(lastTurn(page).getByRole('img', { name: 'image.png' })).toBeVisible();
  await app.screenshot('photo-turn', { theme: 'light' });
  await button(lastTurn(page), 'Show').click();
  await button(page, 'Rotate').click();
  await button(page, 'Read again').click();
  await expect(page.getByRole('heading', { name: 'No recipe found' })).toBeVisible(READING);
  await expect(page.locator('svg image')).toHaveAttribute('width', '1200', READING);
  await app.screenshot('photo-none', { theme: 'dark' });
});
