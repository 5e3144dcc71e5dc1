import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { advance, forcedText, isComplete, mayEnd, startOf } from '#main/models/builtin/engine/grammar.ts';

const call = z.union([
  z.strictObject({
    list_add: z.strictObject({ items: z.array(z.string()).min(1), to: z.string().optional() }),
  }),
  z.strictObject({ list_show: z.strictObject({}) }),
  z.strictObject({
    set: z.strictObject({
      on: z.boolean().optional(),
      unit: z.enum(['kg', 'km']),
      size: z.number().nullable(),
    }),
  }),
]);
const start = startOf(z.toJSONSchema(call));

test.each([
  ['', '{"'],
  ['{"l', 'ist_'],
  ['{"list_a', 'dd":{"items":["'],
  ['{"list_s', 'how":{}}'],
  ['{"list_add":{"items":["milk', ''],
  ['{"list_add":{"items":["milk"],', '"to":"'],
  ['{"list_add":{"items":["milk"],"to":"Ann"', '}}'],
])('after %j the grammar forces %j', (written, forced) => {
  expect(forcedText(advance(start, written))).toBe(forced);
});

test.each([
  ['{"set":{"on":true,"unit":"kg","size":-0.5}}', true],
  ['{"set":{"unit":"kg","size":null,"on":false}}', true],
  ['{"list_add":{"items":["鸡蛋 🥚","a \\"b\\"\\u00e9"]}}', true],
  ['{"list_add":{"items":[]}}', false],
  ['{"list_add":{"items":["a\nb"]}}', false],
  ['{"list_add":{"items":["a"],"to":"b","to":"c"}}', false],
  ['{"set":{"unit":"kb","size":1}}', false],
  ['{"set":{"unit":"kg","size":01}}', false],
  ['{"set":{"unit":"kg"}}', false],
])('%j is allowed: %s', (text, allowed) => {
  expect(mayEnd(advance(start, text))).toBe(allowed);
});

test('every way through the grammar gives a value of the schema', async () => {
  const characters = Array.from('{}[]",:\\-.01abdefghiklmnorstuwz_é');
  const walk = fc.property(fc.gen(), (draw) => {
    let text = '';
    for (let place = start; !isComplete(place);) {
      const open = characters.filter((character) => advance(place, character).length > 0);
      const next = open[draw(fc.nat) % open.length] ?? '';
      expect(next).not.toBe('');
      [text, place] = [text + next, advance(place, next)];
    }
    expect(call.safeParse(JSON.parse(text)).success).toBe(true);
  });
  await fc.assert(walk, { seed: 7 });
});

test('schemas that refer to themselves, or say nothing, take any depth', () => {
  const tree = startOf({ type: 'array', items: { $ref: '#' } });
  expect(mayEnd(advance(tree, '[[],[[]]]'))).toBe(true);
  expect(advance(tree, '[1')).toEqual([]);
  expect(mayEnd(advance(startOf({ $ref: '#' }), '{"a":[1,{"b":null}],"c":"d"}'))).toBe(true);
});
