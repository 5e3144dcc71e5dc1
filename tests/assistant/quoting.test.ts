import { expect, test } from 'vitest';
import { scriptedModel, testCore } from '#tests/support/core.ts';

async function ask(agent, request, ...replies) {
  const model = await scriptedModel();
  model.reply(...replies.map((reply) => ({ text: JSON.stringify(reply) })));
  const core = testCore({ settings: model.settings({ toolCalls: 'constrained' }) });
  // Unaided by the reader, whose words would take the place of the model's.
  const run = await core.ask(request, { agent, instant: false });
  return { model, run, args: run.of('tool_call').map(({ args }) => args) };
}

test('an optional argument from the examples is dropped, with no second call', async () => {
  const { args } = await ask('chores', 'new chore: dust', { chores_add: { chore: 'dust', who: 'Ben' } });
  expect(args).toEqual([{ chore: 'dust' }]);
});

test("a slip is asked for again, from the request's own phrases", async () => {
  const said = (when) => ({ calendar_add: { title: 'tennis', when } });
  const { model, args } = await ask(
    'calendar',
    'tennis on Sunday at 9am',
    said('every Sunday at 9am'),
    said('Sunday at 9am'),
  );
  const { title, when } = model.requests[1].format.properties.calendar_add.properties;
  expect(title.enum).toEqual(['tennis']);
  expect(when.enum).toContain('Sunday at 9am');
  expect(when.enum.join()).not.toContain('every');
  expect(model.requests[1].messages).toEqual(model.requests[0].messages);
  expect(args).toEqual([{ title: 'tennis', when: 'Sunday at 9am' }]);
});

test('what is simply made up is proposed, not bent to fit', async () => {
  const { run } = await ask('shopping', 'add something nice', { shopping_add: { items: ['caviar'] } });
  expect(run.of('approval')).toMatchObject([{ preview: { items: ['items: caviar'] } }]);
});

test("a tool's own failure ends the run, so that a small model tries no other change", async () => {
  const { run } = await ask('shopping', 'remove the figs', { shopping_remove: { items: ['figs'] } });
  expect(run.of('tool_result')).toMatchObject([{ ok: false, text: expect.stringContaining('figs') }]);
});

test('having read, a small model is offered no change that the request does not point to', async () => {
  const { model } = await ask(
    'files',
    'open a.txt',
    { files_read: { path: 'a.txt' } },
    { say: 'No folder.' },
  );
  const offered = model.requests[1].format.anyOf.flatMap(({ required = [] }) => required);
  expect(offered).toEqual(['say', 'files_list', 'files_read', 'files_search']);
});
