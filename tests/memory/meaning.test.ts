import { expect, test } from 'vitest';
import { embeddingServer } from '#tests/knowledge/support.ts';
import { scriptedModel, testCore } from '#tests/support/core.ts';

test('what shares no word with a question is found by meaning, and words still work when that fails', async () => {
  const [model, embedder] = [await scriptedModel(), await embeddingServer()];
  const base = model.settings({ toolCalls: 'native' });
  const { endpoints, models } = embedder.settings;
  const core = testCore({
    settings: { endpoints: { ...base.endpoints, ...endpoints }, models: { ...base.models, ...models } },
  });
  for (const text of ['our boiler is a Vaillant', 'our dog is called Rex'])
    await core.call('memory.save', { kind: 'fact', text });
  const found = async (about: string) => (await core.tool('memory_find', { about })).data;
  expect(await found('heating')).toMatchObject({ memories: [{ text: 'our boiler is a Vaillant' }] });

  model.reply({ text: 'Rex.' });
  const run = await core.ask('which pets do we have?', { agent: 'chat' });
  expect(run.of('briefing')[0].text).toMatch(/^(?![^]*Vaillant)[^]*Rex/);
  expect(embedder.embedded.filter((text) => text.includes('Rex'))).toHaveLength(1);

  embedder.refuses = () => true;
  expect(await found('heating')).toEqual({ memories: [] });
  expect(await found('boiler')).toMatchObject({ memories: [{ text: 'our boiler is a Vaillant' }] });
});
