import * as fc from 'fast-check';
import { walkTokens } from 'marked';
import { expect, test } from 'vitest';
import { splitBlocks } from '#renderer/chat/markdown/blocks.ts';
import { sealFormulas, unsealed, withFormulas } from '#renderer/chat/markdown/formulas.ts';
import { parse } from '#renderer/chat/markdown/parse.ts';

const tex = String.raw;

/** The formulas that would be drawn, with a `!` before each that has a line to itself. */
function drawn(markdown: string) {
  const found = [];
  void walkTokens(splitBlocks(markdown).blocks.flatMap(parse), (token) => {
    if (token.type === 'text' && !token.tokens) found.push(...withFormulas(token.text));
  });
  return found.flatMap((each) => (typeof each === 'string' ? [] : `${each.display ? '!' : ''}${each.tex}`));
}

test.each([
  [tex`So \(a_1 * b_2 * c\) and $\{x\}$.`, ['a_1 * b_2 * c', tex`\{x\}`]],
  ['The $n$th of $ x^2 $, **$a*b$** and 面积$S$为', ['n', 'x^2', 'a*b', 'S']],
  ['It costs $5, so $2x = 10$ and $3$ are left', ['2x = 10', '3']],
  [tex`Then \[ a \\ b \] or $$c$$`, [tex`!a \\ b`, '!c']],
  ['Sum:\n$$\na\n- b\n=\n\nc\n$$\nDone', ['!a\n- b\n=\n\nc']],
  ['1. First\n   \\[\n   x\n   \\]\n\n> $$\n> y\n> $$', ['!x', '!y']],
  [tex`\begin{align} a &= b \\ c \end{align}`, [tex`!\begin{align} a &= b \\ c \end{align}`]],
  ['| a |\n|---|\n| $|x|$ |', ['|x|']],
  ['$$\n\\frac{a}{', ['!\\frac{a}{']],
])('%j holds maths', (markdown, formulas) => {
  expect(drawn(markdown)).toEqual(formulas);
});

test.each([
  '$5 and $6',
  'From $5-$6, US$7/US$8, **$9** or **$10**',
  '5$ and 6$, or 5$-6$, or 5 $ y 6 $',
  'About $20 for the pair (or the same in CA$)',
  '牛奶$5，鸡蛋也是美元$。',
  'Luigi’s is $$ and the other place is $$, but not $$$',
  '$HOME/$USER and $PATH:$HOME',
  'Use `$x$` or\n\n- a\n  ```sh\n  echo $a$b\n  ```',
  tex`\$x\$ and \[1\]`,
])('%j stays text', (markdown) => {
  expect(sealFormulas(markdown)).toBe(markdown);
});

test('sealing loses nothing', async () => {
  const piece = fc.constantFrom(
    '$',
    '$$',
    '\\(',
    '\\)',
    '\\[',
    '\\]',
    '\\',
    '`',
    'x^2',
    ' ',
    '\n',
    '5',
    '🥕',
  );
  await fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 30 }), (text) => {
      expect(unsealed(sealFormulas(text))).toBe(text);
    }),
    { seed: 1 },
  );
});
