import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scriptedModel, tempFolder, testCore } from '../support/core.ts';
import { loyaltyHome, loyaltyOverHttp, ROOT, statusOf } from './support.ts';

const ENGLISH = ['list the campaigns', 'show the rules of Happy Birthday', 'make another rule like that'];
const VIETNAMESE = ['danh sách chiến dịch', 'xem thể lệ Happy Birthday', 'tạo thêm 1 rule mới tương tự'];

const ways = {
  async stdio() {
    const data = join(tempFolder(), 'state.json');
    const args = [join(ROOT, 'examples/loyalty/server.ts'), '--data', data];
    return { data, loyalty: { command: process.execPath, args, trusted: true } };
  },
  async 'Streamable HTTP'() {
    const { data, url } = await loyaltyOverHttp();
    return { data, loyalty: { url: `${url}/mcp`, trusted: true } };
  },
  async 'SSE with no annotations'() {
    const { data, url } = await loyaltyOverHttp(false);
    return { data, loyalty: { url: `${url}/sse`, effects: { '*_search*': 'read', '*_get*': 'read' } } };
  },
};

test.each([
  ['stdio', ENGLISH],
  ['Streamable HTTP', VIETNAMESE],
  ['SSE with no annotations', ENGLISH],
  ['SSE with no annotations', VIETNAMESE],
])('over %s, %j ends with a rule in the right campaign', async (way, requests) => {
  const { data, loyalty } = await ways[way]();
  const model = await scriptedModel();
  const asked = [];
  const core = testCore({
    home: loyaltyHome(),
    settings: { ...model.settings(), mcpServers: { loyalty } },
    approver: async ({ tool }) => (asked.push(tool), 'allow'),
  });
  const conversationId = randomUUID();

  /** The model may use only what it was offered, and only an id that it was just given. */
  function turn(text: string, tool: string, campaignId?: string) {
    const check = ({ tools, messages }) => {
      expect(tools.length).toBeLessThanOrEqual(8);
      expect(tools.map((each) => each.function.name)).toContain(tool);
      if (campaignId) expect(messages.at(-1).content).toContain(`campaignId: "${campaignId}"`);
    };
    model.reply({ check, calls: [[tool, { campaignId }]] }, { text: 'Here you are.' });
    return core.ask(text, { conversationId });
  }

  const runs = [
    await turn(requests[0], 'loyalty_reward_searchCampaigns'),
    await turn(requests[1], 'loyalty_reward_searchRules', 'C2'),
    await turn(requests[2], 'loyalty_reward_createRule', 'C2'),
  ];
  expect(runs.flatMap(({ of }) => of('route')[0].agents)).toEqual([
    'loyalty-query',
    'loyalty-query',
    'loyalty-creator',
  ]);
  expect(runs.map(({ done }) => done.status)).toEqual(['ok', 'ok', 'ok']);
  const context = runs[2].events.filter((event) => event.context).map(({ type, ok }) => ok ?? type);
  expect(context).toEqual(['tool_call', 'tool_call', 'tool_call', true, true, true]);
  expect(asked).toEqual(['loyalty_reward_createRule']);
  expect(JSON.parse(readFileSync(data, 'utf8')).rules.slice(4)).toEqual([
    { id: 'R5', campaignId: 'C2', name: 'Birthday bonus 2', trigger: 'birthday', points: 200, poolId: 'P2' },
  ]);
});

test('of its many tools, the query agent is offered the few that fit, and none that writes', async () => {
  const { url } = await loyaltyOverHttp();
  const model = await scriptedModel();
  const mcpServers = {
    loyalty: { url: `${url}/reward/mcp`, trusted: true },
    'loyalty-members': { url: `${url}/member/sse`, trusted: true },
    all: { url: `${url}/mcp` },
  };
  const core = testCore({ home: loyaltyHome(), settings: { ...model.settings(), mcpServers } });
  expect((await statusOf(core, 'all', true)).tools.length).toBeGreaterThanOrEqual(30);
  model.reply({ calls: [['loyalty_reward_createCampaign', { name: 'Mine' }]] }, { text: 'I cannot.' });
  const { of } = await core.ask('What is the balance of Linh?', { agent: 'loyalty-query', approve: 'allow' });
  const offered = model.requests[0].tools.map((tool) => tool.function.name);
  expect(offered).toHaveLength(8);
  expect(offered).toContain('loyalty-members_member_getBalance');
  expect(of('tool_result')).toMatchObject([{ ok: false }]);
});

test('a small model must look up what it is asked, and then say what it found', async () => {
  const { loyalty } = await ways.stdio();
  const model = await scriptedModel();
  const settings = { ...model.settings({ toolCalls: 'constrained' }), mcpServers: { loyalty } };
  const core = testCore({ home: loyaltyHome(), settings });
  model.reply({ text: '{"loyalty_reward_searchCampaigns":{}}' }, { text: '{"say":"Three."}' });
  await core.ask('list the campaigns');
  const [first, second] = model.requests.map(({ format }) => format);
  expect(JSON.stringify(first)).not.toContain('"say"');
  expect(second.required).toEqual(['say']);
});

test.each([
  ['why is the sky blue?', true],
  ['what are the campaigns?', false],
])('with a server switched on in Chat, a small model may answer %j in words: %s', async (request, may) => {
  const { loyalty } = await ways.stdio();
  const model = await scriptedModel();
  const core = testCore({
    settings: {
      ...model.settings({ toolCalls: 'constrained' }),
      mcpServers: { loyalty: { ...loyalty, trusted: true } },
    },
  });
  model.reply({ text: '{"loyalty_reward_searchCampaigns":{}}' }, { text: '{"say":"Three."}' });
  await core.ask(request, { agent: 'chat', settings: { servers: { loyalty: true } } });
  expect(JSON.stringify(model.requests[0].format).includes('"say"')).toBe(may);
});
