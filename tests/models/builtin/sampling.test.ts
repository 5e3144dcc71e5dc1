import type { Token } from 'node-llama-cpp';
import { expect, test } from 'vitest';
import { circling } from '#main/models/builtin/engine/sampling.ts';

const SENTENCE = 'I am sorry about that. ';

test.each([
  ['a sentence said three times', `Well. ${SENTENCE.repeat(3)}`, 'I'],
  ['the same, a little further on', `${SENTENCE.repeat(3)}I a`, 'm'],
  ['one token without end', `Hm${'!'.repeat(32)}`, '!'],
  ['a sentence said twice', `Well, let me see now, then. ${SENTENCE.repeat(2)}`, undefined],
  ['the rule of a table', `| a | b | c | d |\n${'|---'.repeat(4)}`, undefined],
  ['a list of like lines', '- 1 kg of flour\n- 2 kg of flour\n- 3 kg of flour\n- 4 kg of flour\n', undefined],
  ['nothing', '', undefined],
])('after %s, the token that would go round again is known', (_, text, again) => {
  expect(circling([...Buffer.from(text)] as Token[])).toBe(again?.charCodeAt(0));
});
