import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scriptedModel, tempFolder, testCore } from '#tests/support/core.ts';
import { BOILER, LEASE } from './support.ts';

async function household() {
  const model = await scriptedModel();
  const core = testCore({ settings: model.settings({ toolCalls: 'constrained' }) });
  const folder = tempFolder({ 'boiler.md': BOILER, 'lease.txt': LEASE });
  await core.call('knowledge.index', { paths: [folder] });
  return { model, core, boiler: join(folder, 'boiler.md') };
}

test('code searches before the one model call, and the citation opens its passage', async () => {
  const { model, core, boiler } = await household();
  model.reply({ text: '{"say":"Seven years, says invented.pdf."}' }, { text: '{"say":"They do not say."}' });
  const run = await core.ask('how long is the boiler warranty?', { agent: 'search' });

  const [{ messages, format }] = model.requests;
  expect(messages.at(-1).content).toMatch(/\[1\] boiler\.md[^]*seven years/);
  expect(Object.keys(format.properties)).toEqual(['say']);
  const [result] = run.of('tool_result');
  expect(result).toMatchObject({
    outsideText: true,
    card: { kind: 'citations', passages: [{ file: boiler }] },
  });

  writeFileSync(boiler, `# Installer\nAsk for Sam.\n${BOILER}`);
  const next = await core.ask('and who issued it?', { agent: 'search', conversationId: run.conversationId });
  expect(next.of('tool_result')[0].card.passages[0].heading).toBe('Warranty');
  const around = await core.call('knowledge.around', result.card.passages[0]);
  expect(around.map(({ heading }) => heading)).toEqual(['Installer', 'Warranty']);
});

test('a question that finds nothing is put in other words once, and then code says that there is nothing', async () => {
  const { model, core } = await household();
  model.reply({ text: 'boiler, warranty' }, { text: '{"say":"Seven years."}' }, { text: 'lunar, Apollo' });
  const found = await core.ask('furnace guarantee?', { agent: 'search' });
  expect(model.requests[1].messages.at(-1).content).toMatch(/\[1\] boiler\.md[^]*seven years/);
  expect(found.answer).toBe('Seven years.');

  const run = await core.ask('what do my documents say about the moon landing?', { agent: 'search' });
  expect([run.done.status, run.answer]).toEqual(['ok', 'I found nothing about that in your documents.']);
  expect(model.requests).toHaveLength(3);
});

test('what search answers is what utility is given to translate', async () => {
  const { model, core } = await household();
  const answer = 'It lasts seven years.';
  model.reply(
    { text: JSON.stringify({ say: answer }) },
    { text: JSON.stringify({ utility_translate: { text: 'Dura seis años.', to: 'Spanish' } }) },
    { text: 'Dura siete años.' },
    { text: 'Dura siete años.' },
  );
  const run = await core.ask(
    'find what my documents say about the boiler warranty and translate it into Spanish',
  );

  expect(run.of('tool_result').map(({ card }) => card.kind)).toEqual(['citations', 'answer']);
  expect(model.requests[1].messages.at(-1).content).toContain(answer);
  expect(model.requests[2].messages.at(-1).content).toBe(answer);
});
