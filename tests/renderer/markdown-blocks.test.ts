import * as fc from 'fast-check';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { fencedCode, isAffordable, splitBlocks } from '#renderer/chat/markdown/blocks.ts';

const PARTS = [
  '# Soup',
  'Some *words*\nand more',
  '- leek\n- onion',
  '1. Chop\n\n1. Fry\n\n   gently',
  '- run\n  ```sh\n  a\n\n  b\n  ```',
  '```js\none\n\n# two\n```',
  '````\n```\n\ninner\n```\n````',
  '> quoted\n> twice',
  '| a | b |\n|---|---|\n| 1 | 2 |',
];
const documents = fc.array(fc.constantFrom(...PARTS), { maxLength: 8 }).map((parts) => parts.join('\n\n'));

test('blocks parse alone as they do in the whole', async () => {
  const html = (text: string) => marked.parse(text, { async: false });
  await fc.assert(
    fc.property(documents, (text) => {
      expect(splitBlocks(text).blocks.map(html).join('')).toBe(html(text));
    }),
    { seed: 1 },
  );
});

test('streaming loses no text and leaves earlier blocks alone', async () => {
  await fc.assert(
    fc.property(documents, fc.nat(300), (text, length) => {
      const { blocks } = splitBlocks(text.slice(0, length));
      const settled = blocks.slice(0, -2);
      expect(blocks.join('')).toBe(text.slice(0, length));
      expect(splitBlocks(text).blocks.slice(0, settled.length)).toEqual(settled);
    }),
    { seed: 1 },
  );
});

test('a fence is code before it is closed', () => {
  expect(fencedCode('```py\nprint(1)')).toEqual({ language: 'py', code: 'print(1)' });
  expect(fencedCode('```not code``` here')).toBeUndefined();
});

test.each([
  ['table dashes', `| a |\n|${'-'.repeat(200_000)}|`],
  ['an endless paragraph', 'word '.repeat(40_000)],
  ['open emphasis', '*a '.repeat(3000)],
  ['deep quotes', '>'.repeat(500)],
  ['deep lists', '1. '.repeat(500)],
  ['padded rows', `${'|a'.repeat(300)}\n${'|-'.repeat(300)}\n${'a\n'.repeat(300)}`],
])('%s never reach the parser', (_, block) => {
  expect(isAffordable(block)).toBe(false);
});

test('countless small blocks end as plain text', () => {
  const text = '|a|\n|-|\n\n'.repeat(20_000);
  const { blocks, rest } = splitBlocks(text);
  expect(blocks.length).toBeLessThan(2000);
  expect(blocks.join('') + rest).toBe(text);
});
