import { expect, test } from 'vitest';
import { scriptedModel, testCore } from '#tests/support/core.ts';

const sized = (count: number, ...capabilities: string[]) => ({
  capabilities,
  model_info: { 'general.parameter_count': count },
});
const MODELS = {
  embedder: sized(1e8, 'embedding'),
  huge: sized(70e9, 'completion', 'tools'),
  tiny: sized(1e9, 'completion', 'tools'),
  middling: sized(4e9, 'completion', 'tools'),
  talker: sized(8e9, 'completion'),
};

test('adding an endpoint with models is enough to use it, and a second changes no choice', async () => {
  const server = await scriptedModel(MODELS);
  const core = testCore();
  const add = (name: string) => core.call('endpoints.save', { name, endpoint: { url: server.url } });
  expect(await add('tower')).toEqual({ nowUses: 'middling' });
  expect(await add('spare')).toEqual({ nowUses: null });
  server.reply({ text: 'Hello.' });
  expect((await core.ask('hi', { agent: 'chat' })).of('agent')).toMatchObject([
    { endpoint: 'tower', model: 'middling' },
  ]);
});

test('the models on offer can chat, and none is in the cloud while Hearth is kept local', async () => {
  const server = await scriptedModel(MODELS);
  const core = testCore({
    settings: {
      endpoints: { tower: { url: server.url }, claude: { provider: 'anthropic', url: server.url } },
      models: { fast: { endpoint: 'tower', model: 'tiny' }, strong: { endpoint: 'claude', model: 'opus' } },
    },
  });
  const offered = await core.call('models.offered', {});
  expect(offered.map(({ model }) => model)).toEqual(['tiny', 'huge', 'middling', 'talker']);
});
