// Each function does one thing as a user would, and gives its figure.
import { execFile } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { Page } from './driver.ts';
import { markdownTokens } from './sample.ts';
import type { Asked, StandIn } from './stand-in.ts';

/** Between a person's last letter and Enter, or one action and the next. */
const PAUSE_MILLISECONDS = 400;
const STOP_BUTTON = `document.querySelector('[aria-keyshortcuts=Escape]')`;
const TRANSCRIPT = `document.querySelector('main [role=region]')`;

function click(page: Page, label: string): Promise<void> {
  return page.evaluate(`[...document.querySelectorAll('nav button')]
    .find((button) => button.textContent === ${JSON.stringify(label)}).click()`);
}

async function newChat(page: Page): Promise<void> {
  await click(page, 'New chat');
  await page.until(`!${TRANSCRIPT}`);
}

async function send(page: Page, model: StandIn, text: string): Promise<Asked & { pressed: number }> {
  await page.type(text);
  await delay(PAUSE_MILLISECONDS);
  const pressed = performance.now();
  const [asked] = await Promise.all([model.next(), page.press('Enter')]);
  return { ...asked, pressed };
}

/** Sends a request that has to be routed, and stops its answer. */
export async function sendAndStop(
  page: Page,
  model: StandIn,
  text: string,
): Promise<{ enter: number; stop: number }> {
  const asked = await send(page, model, text);
  await asked.say(markdownTokens(20), 200);
  await page.until(STOP_BUTTON);
  const stopped = performance.now();
  await page.press('Escape');
  const closed = await asked.closed;
  await page.until(`!${STOP_BUTTON}`);
  return { enter: asked.at - asked.pressed, stop: closed - stopped };
}

/** From Enter until the frame with the card of a thing that is added to the list. */
export async function instantAnswer(page: Page, thing: string): Promise<number> {
  const cards = `document.querySelectorAll('main [role=checkbox], main [type=checkbox]').length`;
  const before = await page.evaluate<number>(cards);
  await page.type(`add ${thing} to the shopping list`);
  await delay(PAUSE_MILLISECONDS);
  const pressed = performance.now();
  await page.press('Enter');
  await page.until(`${cards} > ${before}`);
  const taken = performance.now() - pressed;
  await page.until(`!${STOP_BUTTON}`);
  return taken;
}

/** How many of the window's tasks took over 50 ms, from the first token until the answer has ended. */
export async function longTasks(page: Page, model: StandIn): Promise<number> {
  await newChat(page);
  const asked = await send(page, model, 'tell me a long story about a baker');
  await page.evaluate(`{
    window.longTasks = 0;
    window.watcher = new PerformanceObserver((list) => (longTasks += list.getEntries().length));
    watcher.observe({ type: 'longtask' });
  }`);
  await asked.say([...markdownTokens(3999), '\n\nFin'], 200);
  asked.end();
  await page.until(`!${STOP_BUTTON} && ${TRANSCRIPT}.textContent.includes('Fin')`);
  await delay(PAUSE_MILLISECONDS);
  return page.evaluate('watcher.disconnect(), longTasks');
}

/** From the click until the frame with the last answer has been drawn. */
export async function openConversation(page: Page, title: string, ending: string): Promise<number> {
  const clicked = performance.now();
  await click(page, title);
  await page.until(`${TRANSCRIPT}?.textContent.includes(${JSON.stringify(ending)})`);
  await page.evaluate('new Promise((resolve) => setTimeout(resolve))');
  const taken = performance.now() - clicked;
  await delay(PAUSE_MILLISECONDS);
  await newChat(page);
  return taken;
}

function pressForReal(keys: string): Promise<unknown> {
  return promisify(execFile)('xdotool', ['key', '--delay', '0', keys]);
}

/** The time includes starting the program that presses the keys. */
export async function quickAsk(page: Page, main: Page): Promise<number> {
  const pressed = performance.now();
  await Promise.all([page.type('a'), pressForReal('ctrl+shift+space')]);
  const taken = performance.now() - pressed;
  await page.evaluate(`document.execCommand('delete')`);
  // A key that is sent straight to a page gives it the focus, even once it is hidden.
  await pressForReal('Escape');
  await main.until('document.hasFocus()');
  await delay(PAUSE_MILLISECONDS);
  return taken;
}
