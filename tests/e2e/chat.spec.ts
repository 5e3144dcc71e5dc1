import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_MESSAGE_CHARACTERS } from '#shared/limits.ts';
import { button, expect, lastTurn, messageBox, pickAgent, send, test } from '#tests/support/chat.ts';
import { never, startModelServer } from '#tests/support/model-server.ts';

const SOUP = `## Leek soup

It takes **half an hour** &amp; keeps well. See [the method](https://example.com/soup).

| Ingredient | Amount |
|---|--:|
| Leeks | 3 |
| Stock | 1 litre |

1. Soften the leeks in \`butter\`.
2. Add the stock and blend.

Leeks cost $2 and stock $3. For \\(n\\) guests and $V_0 = 0.25$ litres:

$$
V = \\sum_{i=1}^{n} V_0 \\left( 1 + \\frac{\\sqrt{h_i}}{10} \\right)
$$
That is all.

\`\`\`js
const litres = guests * 0.25; // a bowl each
\`\`\``;

test('an answer streams as Markdown, says who gave it, and has a trace', async ({ launch, model }) => {
  const app = await launch({ config: model.settings() });
  const { page } = app;
  await expect(page.getByRole('list', { name: 'Suggestions' }).getByRole('button')).toHaveCount(4);
  await app.screenshot('chat-empty', { theme: 'light' });
  await button(page, 'Agent: Auto').click();
  await expect(page.getByRole('menuitemradio', { checked: true })).toContainText('Auto');
  await app.screenshot('chat-agents', { theme: 'light' });
  await page.keyboard.press('Escape');
  await expect(messageBox(page)).toBeFocused();
  model.reply({ thinking: 'Something warm would suit.', text: SOUP.match(/[^]{1,9}/g), pause: 5 });
  await messageBox(page).fill('What can I make with leeks?');
  await page.keyboard.press('Enter');

  const turn = lastTurn(page);
  await expect(turn.getByRole('heading', { name: 'Leek soup' })).toBeVisible();
  await expect(turn.getByRole('cell', { name: '1 litre' })).toBeVisible();
  await expect(turn.locator('.hljs-keyword')).toHaveText('const');
  await expect(turn).toContainText('half an hour & keeps well');
  await expect(turn).toContainText('Leeks cost $2 and stock $3.');
  await expect(turn.locator('.katex')).toHaveCount(3);
  await expect(turn.locator('.katex-display mfrac')).toBeAttached();
  await expect
    .poll(() =>
      page.evaluate(() =>
        [...document.fonts].filter((font) => font.status === 'loaded').map((font) => font.family),
      ),
    )
    .toContain('KaTeX_Size3');
  await expect(turn).toContainText('Recipes · scriptedStayed local');
  await expect(messageBox(page)).toBeEmpty();
  await expect(turn).not.toContainText('Something warm');
  await button(turn, 'Thoughts').click();
  await expect(turn).toContainText('Something warm');
  await expect(button(turn, 'Regenerate')).toBeVisible();
  for (const theme of ['light', 'dark'] as const) await app.screenshot('chat-answer', { theme });

  const clipboard = () => app.electron.evaluate(({ clipboard }) => clipboard.readText());
  await button(turn, 'Copy code').click();
  await expect.poll(clipboard).toBe('const litres = guests * 0.25; // a bowl each');
  await button(turn, 'Copy answer').click();
  await expect.poll(clipboard).toBe(SOUP);

  await button(turn, 'Show trace').click();
  const trace = page.getByRole('dialog', { name: 'Trace' });
  await expect(trace).toContainText('Tokens in42');
  await trace.getByRole('listitem').last().getByRole('button').click();
  await expect(trace.getByRole('region', { name: 'Input' })).toContainText('What can I make with leeks?');
  await expect(trace.getByRole('region', { name: 'Output' })).toContainText('Leek soup');
  await app.screenshot('chat-trace', { theme: 'light' });
});

test('HTML stays text, images are not fetched, and links open outside', async ({ launch, model }) => {
  const { page, electron } = await launch({ config: model.settings() });
  const opened = await electron.evaluateHandle(({ shell }) => {
    const urls: string[] = [];
    shell.openExternal = async (url) => void urls.push(url);
    return urls;
  });
  const html = '<b onclick="go()">bold</b>';
  const text = `${html} ![a cake](${model.url}/cake.png) [run](javascript:go()) [shop](https://example.com/)`;
  model.reply({ text: `${text}\n\n\`\`\`html\n<img src="cake.png">\n\`\`\`` });
  await send(page, html);

  const turn = lastTurn(page);
  await expect(turn.locator('.hljs-name')).toHaveText('img');
  await expect(turn.getByText(html)).toHaveCount(2);
  await expect(turn.locator('img, b')).toHaveCount(0);
  await expect(turn.getByRole('link')).toHaveText(['a cake', 'shop']);
  await turn.getByRole('link', { name: 'shop' }).click();
  await expect.poll(() => opened.jsonValue()).toEqual(['https://example.com/']);
});

test('Esc and Stop end a run, and a broken stream offers Retry', async ({ launch, model }) => {
  const app = await launch({ config: model.settings() });
  const { page } = app;
  model.reply(
    { wait: never },
    { text: 'Once upon', end: 'hang' },
    { text: 'Half an ans', end: 'drop' },
    { text: 'A whole answer' },
  );
  await send(page, 'Slow to start');
  await expect(lastTurn(page)).toContainText('Waiting for scripted');
  await expect(lastTurn(page).getByRole('timer')).toHaveText(/\d+s/);
  await app.screenshot('chat-waiting', { theme: 'light' });
  await page.keyboard.press('Escape');
  await expect(lastTurn(page)).toContainText('Stopped');
  await expect.poll(() => model.requests[0].closed).toBe(true);

  await send(page, 'Tell a story');
  await expect(lastTurn(page)).toContainText('Once upon');
  await button(page, 'Stop').click();
  await expect(lastTurn(page)).toContainText(/Once upon.*Stopped/);

  await send(page, 'Try this');
  await expect(lastTurn(page).getByRole('alert')).toBeVisible();
  await expect(lastTurn(page)).toContainText('Half an ans');
  await app.screenshot('chat-failed', { theme: 'light' });
  await button(page, 'Retry').click();
  await expect(lastTurn(page)).toContainText('A whole answer');
  await expect(page.getByRole('article')).toHaveCount(3);
});

test('Undo, regenerate and edit take back what a turn changed, and keep its versions', async ({
  launch,
  model,
}) => {
  const app = await launch({ config: model.settings() });
  const { page } = app;
  const add = (...items: string[]) => model.reply({ calls: [['shopping_add', { items }]] });
  await pickAgent(page, 'Shopping');
  add('milk', '6 eggs');
  await send(page, 'Add milk and 6 eggs');
  await expect(button(lastTurn(page), 'Undo')).toBeVisible();
  await expect(lastTurn(page).getByRole('checkbox')).toHaveCount(2);
  await app.screenshot('chat-card', { theme: 'light' });

  add('oat milk');
  await button(page, 'Regenerate').click();
  await button(page, 'Undo and answer again').click();
  await expect(lastTurn(page).getByRole('checkbox')).toHaveCount(1);

  add('rice');
  await button(page, 'Edit and resend').click();
  await expect(lastTurn(page)).toContainText('will be undone');
  await page.getByRole('textbox', { name: 'Edit message' }).fill('Add rice');
  await button(page, 'Resend').click();
  await expect(lastTurn(page).getByRole('checkbox', { name: /rice/i })).toBeVisible();
  await expect(page.getByRole('article')).toHaveCount(1);

  await button(page, 'Previous version of the message').click();
  await expect(lastTurn(page)).toContainText(/Add milk and 6 eggs.*1 \/ 2.*oat milk.*2 \/ 2/i);
  await button(page, 'Previous answer').press('Enter');
  await expect(lastTurn(page).getByRole('checkbox')).toHaveCount(2);
  await expect(button(page, 'Previous answer')).toBeFocused();
  await app.screenshot('chat-versions', { theme: 'light' });
  await button(page, 'Next version of the message').click();

  await button(lastTurn(page), 'Undo').click();
  await expect(
    lastTurn(page)
      .getByRole('status')
      .filter({ hasText: /undone|undid/i }),
  ).toBeVisible();
  await expect(button(page, 'Undo')).toBeHidden();
  await expect(button(page, 'Send')).toBeVisible();
  await app.screenshot('chat-undone', { theme: 'dark' });
  await button(page.getByRole('navigation'), 'Shopping').click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Shopping');
  await expect(page.getByRole('checkbox')).toHaveCount(0);
});

test('a conversation has its own model and instructions, and another model can answer again', async ({
  launch,
}) => {
  const chats = { capabilities: ['completion'] };
  const model = await startModelServer({ 'qwen3.5:2b': chats, 'gemma4:12b': chats, 'llama4:8b': chats });
  const app = await launch({ config: model.settings() });
  const { page } = app;
  await button(page, 'Model: Default model').click();
  await expect(page.getByRole('menuitemradio')).toHaveCount(4);
  await app.screenshot('chat-models', { theme: 'light' });
  await page.getByRole('menuitemradio', { name: /^gemma4/ }).click();
  await button(page, 'Conversation settings').click();
  await page.getByRole('textbox', { name: 'Instructions' }).fill('Answer in French.');
  await button(page, 'Save').click();
  model.reply({ text: 'Bonjour.' }, { text: 'Salut.' });
  await send(page, '@chat hello');
  await expect(lastTurn(page)).toContainText(/Bonjour.*gemma4/);

  await button(page, 'Answer with another model').click();
  await expect(page.getByRole('menuitem')).toHaveCount(3);
  await app.screenshot('chat-other-model', { theme: 'dark' });
  await page.getByRole('menuitem', { name: /^llama4/ }).click();
  await expect(lastTurn(page)).toContainText(/Salut.*2 \/ 2.*llama4/);
  expect(model.requests[1].messages[0].content).toContain('Answer in French.');
  await expect(button(page, 'Model: gemma4:12b')).toBeVisible();
  await expect(button(page, 'Conversation settings, in use')).toBeVisible();

  await page.keyboard.press('ControlOrMeta+n');
  await expect(button(page, 'Model: Default model')).toBeVisible();
  const sidebar = page.getByRole('navigation');
  await button(sidebar, 'Make room for conversations').click();
  await expect(button(sidebar, 'Recipes')).toHaveText('');
  await app.screenshot('chat-sidebar-folded', { theme: 'dark' });
  await model.close();
});

test('typed text outlives a refusal and a restart, and an input method’s Enter sends nothing', async ({
  launch,
  model,
}) => {
  const app = await launch({ config: model.settings() });
  const tooLong = 'word '.repeat(MAX_MESSAGE_CHARACTERS / 5 + 1);
  await send(app.page, tooLong);
  await expect(app.page.getByRole('alert')).toContainText(/300,?000/);
  expect(await messageBox(app.page).inputValue()).toHaveLength(tooLong.length);

  await messageBox(app.page).fill('');
  const keyboard = await app.page.context().newCDPSession(app.page);
  await keyboard.send('Input.imeSetComposition', { text: 'niunai', selectionStart: 6, selectionEnd: 6 });
  await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'Enter', windowsVirtualKeyCode: 13 });
  await keyboard.send('Input.insertText', { text: '牛奶' });
  await keyboard.send('Input.dispatchKeyEvent', {
    type: 'keyDown',
    key: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await pickAgent(app.page, 'Shopping');

  await app.restart();
  await expect(messageBox(app.page)).toHaveValue('牛奶');
  await expect(button(app.page, 'Agent: Shopping')).toBeVisible();
  expect(await app.call('conversations.list', {})).toEqual([]);
});

test('broken settings and agent files are named until they are mended', async ({ launch, newFolder }) => {
  const home = newFolder();
  mkdirSync(join(home, 'agents'));
  writeFileSync(join(home, 'agents', 'gardener.md'), '---\nname: [\n---\n');
  const app = await launch({ home, config: 'models: [' });
  const banner = app.page.getByRole('alert').filter({ hasText: 'gardener.md' });
  await expect(banner).toContainText('config.yaml');
  await app.page.setViewportSize({ width: 720, height: 520 });
  await expect(app.page.getByRole('heading', { level: 1 })).toBeVisible();
  await app.screenshot('chat-problems', { theme: 'light' });
  writeFileSync(join(home, 'config.yaml'), 'localOnly: true\n');
  await expect(banner).not.toContainText('config.yaml');
});
