import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodePage, decodeText } from '#main/decode.ts';

const bytes = (text: string) => Buffer.from(text, 'latin1');

test('UTF-8 of any length, and UTF-16 with its mark, read back as they were written', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: 'grapheme', minLength: 1, maxLength: 12 }), (text) => {
      const wide = () => Buffer.from(`\ufeff${text}`, 'utf16le');
      for (const saved of [Buffer.from(text), Buffer.from(`\ufeff${text}`), wide(), wide().swap16()])
        expect(decodeText(saved)).toBe(text);
    }),
    { seed: 17, numRuns: 100 },
  );
});

test.each([
  ['café', bytes('caf\xe9')],
  ['½ cup, 20 €', bytes('\xbd cup, 20 \x80')],
  ['1 jalapeño', bytes('1 jalape\xf1o')],
  ['冰箱', bytes('\xb1\xf9\xcf\xe4')],
  ['UTF-16 with no mark: é', Buffer.from('UTF-16 with no mark: é', 'utf16le')],
])('%s is read from an older encoding', (text, saved) => expect(decodeText(saved)).toBe(text));

test('a charset counts if the page or its server names it, unless the page was saved again', () => {
  expect(decodePage(bytes('<meta charset="windows-1251">\xd9\xe8'))).toContain('Щи');
  expect(decodePage(bytes('<p>\xd9\xe8'), 'text/html; charset=windows-1251')).toContain('Щи');
  expect(decodePage(Buffer.from('<meta charset="gbk">冰箱'))).toContain('冰箱');
  expect(decodePage(bytes('<meta charset="utf-8">caf\xe9 noir'))).toContain('café');
});
