import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { asksForRecipe } from '#main/assistant/attachments/wording.ts';
import { homeWith, runCli } from '#tests/support/cli.ts';
import { scriptedModel, tempFolder, testCore } from '#tests/support/core.ts';
import { xlsxOf } from '#tests/support/office.ts';
import { drawPage, pdfOf, SOUP_PAGE } from '#tests/support/recipe-page.ts';

const MODELS = {
  blind: { capabilities: ['completion', 'tools'] },
  seeing: { capabilities: ['completion', 'tools', 'vision'] },
};

/** 80 by 40, red on the left and blue on the right. */
function flag() {
  const canvas = createCanvas(80, 40);
  const pen = canvas.getContext('2d');
  for (const [place, colour] of ['red', 'blue'].entries()) {
    pen.fillStyle = colour;
    pen.fillRect(40 * place, 0, 40, 40);
  }
  return canvas;
}

function withOrientation6(jpeg: Buffer) {
  const exif = 'ffe10022457869660000' + '4d4d002a00000008' + '0001011200030000000100060000' + '00000000';
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif, 'hex'), jpeg.subarray(2)]);
}

async function seen(base64: string) {
  const bytes = Buffer.from(base64, 'base64');
  const image = await loadImage(bytes);
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const topRight = pen.getImageData(image.width - 5, 5, 1, 1).data[0] > 200 ? 'red' : 'blue';
  const start = bytes.toString('hex', 0, 3);
  return { start, size: [image.width, image.height], topRight, exif: bytes.includes('Exif') };
}

async function setUp({ vision = true, files = {}, profile = {} } = {}) {
  const model = await scriptedModel(MODELS);
  const base = model.settings(profile);
  const seeing = vision && { vision: { endpoint: 'local', model: 'seeing' } };
  const settings = { ...base, models: { ...base.models, ...seeing } };
  const core = testCore({ settings, home: tempFolder(files) });
  const attach = (name: string, bytes: Buffer = flag().encodeSync('png')) =>
    core.call('chat.attach', { source: { name, base64: bytes.toString('base64') } });
  const kept = (shelf: string) => {
    const folder = join(core.home, 'attachments', shelf);
    return existsSync(folder) ? readdirSync(folder) : [];
  };
  return { model, core, settings, attach, kept };
}

test('hearth ask gives the vision model a sideways photo and a WebP as upright JPEGs', async () => {
  const { model, settings } = await setUp();
  const folder = tempFolder({
    'side.jpg': withOrientation6(flag().encodeSync('jpeg')),
    'flag.webp': flag().encodeSync('webp'),
  });
  const images = ['side.jpg', 'flag.webp'].flatMap((name) => ['--image', join(folder, name)]);
  model.reply({ text: 'Two flags.' });
  const { code, stdout } = await runCli(homeWith(settings), ['ask', ...images, 'What are these?']);
  expect({ code, stdout }).toEqual({ code: 0, stdout: 'Two flags.\n' });
  const [request] = model.requests;
  expect(request.model).toBe('seeing');
  expect(await Promise.all(request.messages.at(-1).images.map(seen))).toEqual([
    { start: 'ffd8ff', size: [40, 80], topRight: 'red', exif: false },
    { start: 'ffd8ff', size: [80, 40], topRight: 'blue', exif: false },
  ]);
});

test('later turns show an image only to a model that sees, and it goes with its conversation', async () => {
  const files = { 'agents/guide.md': '---\nmodel: vision\nimages: true\n---\nYou name flags.' };
  const { model, core, attach, kept } = await setUp({ files });
  const attachments = [await attach('flag.png')];
  model.reply({ text: 'A flag.' }, { text: 'A red one.' }, { text: 'No idea.' }, { text: 'Blue.' });
  const { conversationId, runId } = await core.ask('What is this?', { attachments, agent: 'shopping' });
  await core.ask('Which flag?', { conversationId, attachments, agent: 'guide', replaces: runId });
  await core.ask('Whose is it?', { conversationId, agent: 'chat' });
  await core.ask('And on the right?', { conversationId, agent: 'guide' });

  const [first, edited, blind, later] = model.requests;
  expect(first.messages[0].content).toContain('You are Hearth');
  expect(edited.messages).toMatchObject([{ content: 'You name flags.' }, { images: [expect.any(String)] }]);
  expect(blind.model).toBe('blind');
  expect(blind.messages.filter(({ images }) => images)).toEqual([]);
  expect(blind.messages[1].content).toBe(
    '(The user attached "flag.png", which you cannot see.)\nWhich flag?',
  );
  expect(later.messages[1]).toEqual(edited.messages[1]);

  expect(kept('sent')).toEqual([attachments[0].id]);
  await core.call('conversations.delete', { id: conversationId });
  expect([...kept('sent'), ...kept('unsent')]).toEqual([]);
});

test('with no model that sees, a question is refused with the fix and nothing is lost', async () => {
  const files = {
    'agents/guide.md': '---\nimages: true\nexamples: [Name this flag for me]\n---\nYou name flags.',
  };
  const { core, attach, kept } = await setUp({ vision: false, files });
  const attachments = [await attach('flag.png')];
  await expect(core.ask('What is this?', { attachments })).rejects.toThrow(/vision profile under Models/);
  await expect(core.ask('Hello', { agent: 'recipe-from-image' })).rejects.toThrow(/Attach a photo/);
  await expect(attach('notes.png', Buffer.from('words'))).rejects.toThrow(/notes.png is not a JPEG/);
  expect(await core.call('conversations.list', {})).toEqual([]);
  expect(kept('unsent')).toEqual([attachments[0].id]);
  expect(await core.call('chat.route', { request: 'Name this flag for me' })).not.toContain('guide');
});

test('a photo with no question is read for its recipe, with no model at all', async () => {
  const core = testCore();
  const source = { name: 'soup.png', base64: drawPage(SOUP_PAGE).toString('base64') };
  const run = await core.ask('', { attachments: [await core.call('chat.attach', { source })] });
  const [waiting] = await core.call('extraction.list', {});
  expect(run.of('card')).toMatchObject([{ card: { extractionId: waiting.id, titles: ['Leek soup'] } }]);
  expect(await core.call('conversations.list', {})).toMatchObject([{ title: 'soup.png' }]);
  expect(await core.call('recipes.search', {})).toMatchObject({ total: 0 });
}, 60_000);

test('words that follow an agent for images go to one for text', async () => {
  const files = { 'agents/guide.md': '---\nimages: true\n---\nYou name flags.' };
  const { model, core, attach } = await setUp({ files });
  model.reply({ text: 'Which half?' }, { text: 'Blue.' });
  const { conversationId } = await core.ask('Colour?', {
    attachments: [await attach('flag.png')],
    agent: 'guide',
  });
  const next = await core.ask('The second one', { conversationId });
  expect(next.answer).toBe('Blue.');
  expect(model.requests.map((request) => request.model)).toEqual(['seeing', 'blind']);
});

test('a long PDF is shortened aloud, and is still there for the next question', async () => {
  const { model, core, attach } = await setUp({ vision: false, profile: { contextTokens: 2048 } });
  const lines = Array.from({ length: 40 }, (_, line) => `Rule ${line}: descale the kettle every month.`);
  const attachments = [await attach('manual.pdf', pdfOf(Array(10).fill(lines)))];
  model.reply({ text: 'Monthly.' }, { text: 'The kettle.' });
  const run = await core.ask('How often?', { attachments });
  await core.ask('Descale what?', { conversationId: run.conversationId, agent: 'chat' });
  expect(run.of('notice')).toMatchObject([{ kind: 'cut', text: expect.stringContaining('manual.pdf') }]);
  const [asked, later] = model.requests.map(({ messages }) => messages[1]);
  expect(asked.content).toMatch(/Rule 0: descale[^]*\[Cut: \d+ more[^]*How often\?$/);
  expect(later).toEqual(asked);
});

test('words ask for the recipe, or about the picture', () => {
  const wanted = [
    '',
    'What’s the recipe?',
    'Save this',
    'Can you extract Gran’s recipe?',
    'Guarda esta receta',
    '保存这个食谱',
  ];
  const asked = [
    'What is this?',
    'Is this recipe vegan?',
    'Suggest a recipe for these',
    'How do I save this plant?',
    '¿Qué es esto?',
  ];
  expect(wanted.filter((text) => !asksForRecipe(text))).toEqual([]);
  expect(asked.filter(asksForRecipe)).toEqual([]);
});

test('a spreadsheet and code are quoted to the model, and a program is refused by name', async () => {
  const { model, core, attach } = await setUp();
  const attachments = [
    await attach('bills.xlsx', xlsxOf('March', [['gas', 40]])),
    await attach('tidy.py', Buffer.from('if dusty:\n    sweep()')),
  ];
  model.reply({ text: 'Forty.' });
  const run = await core.ask('save this recipe', { attachments });
  expect(run.answer).toBe('Forty.');
  expect(JSON.stringify(model.requests)).toMatch(/March\\ngas \| 40.*if dusty:\\n {4}sweep/);
  await expect(attach('setup.exe', Buffer.alloc(100))).rejects.toThrow('setup.exe cannot be attached');
});
