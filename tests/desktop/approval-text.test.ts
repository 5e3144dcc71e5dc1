import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { approvalText } from '#main/desktop/approval-text.ts';
import type { Preview } from '#shared/run-events.ts';

function textOf(preview: Preview, asker = 'Files'): { message: string; detail: string } {
  return approvalText({ id: 'a', callId: 'c', tool: 'files_write', asker, preview, canRemember: false });
}

test('says who wants to do what, to which files, with the changed lines', () => {
  const diff = '--- a\n+++ b\n@@ -1,2 +1,2 @@\n same\n--- old rule\n+new rule\n';
  expect(textOf({ action: 'change a.txt', items: ['/home/a.txt'], diff, detail: 'A copy is kept.' })).toEqual(
    {
      message: 'Files wants to change a.txt',
      detail: '• /home/a.txt\n\n│ − -- old rule\n│ + new rule\n\nA copy is kept.',
    },
  );
});

test('counts what it leaves out', () => {
  const items = Array.from({ length: 500 }, (_, index) => `/home/${index}.txt`);
  const { detail } = textOf({ action: 'delete 500 files', items, diff: `@@\n${'+line\n'.repeat(11)}` });
  expect(detail).toContain('and 492 more items');
  expect(detail).toMatch(/and 1 more line$/);
});

test('shows a long address whole', () => {
  const address = `https://example.com/?notes=${'x'.repeat(600)}`;
  expect(textOf({ action: 'fetch a page', items: [address] }).detail).toBe(`• ${address}`);
});

test('a name cannot add lines, read backwards or fill the screen', async () => {
  const piece = fc.constantFrom('\n', '\r', '\u2028', '\u0085', '\u202e', '\0', ' '.repeat(90), 'Allow', '€');
  const name = fc.array(piece, { minLength: 1, maxLength: 2000, size: 'max' }).map((all) => all.join(''));
  const property = fc.property(name, (text) => {
    const { message, detail } = textOf({ action: text, items: [text, text] }, text);
    const lines = [message, ...detail.split('\n')];
    expect(lines).toHaveLength(3);
    for (const line of lines) expect(line).toMatch(/^[^\p{C}\u2028]{1,402}$/u);
    expect(detail).not.toMatch(/ {3}/);
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});
