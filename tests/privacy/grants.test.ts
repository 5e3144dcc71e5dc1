import { randomUUID } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { scriptedModel, testCore } from '#tests/support/core.ts';
import { drawPage } from '#tests/support/recipe-page.ts';
import { proxied, publish } from './internet.ts';
import { addRule, CLOUD, runRule, withCloud } from './support.ts';

const OK = { text: 'Fine.' };
const READ = { calls: [['files_read', { path: 'lease.txt' }]] };
/** What a capable model is told before each request. */
const DATE = /^It is .*\n\n/;
const far = (...ids) => ({
  settings: { agents: Object.fromEntries(ids.map((id) => [id, { model: 'far' }])) },
});

test('the first call of a conversation asks, saying what goes to whom, and a no sends nothing', async () => {
  const { core, cloud, answers, questions, say, asked } = await withCloud();
  const denied = await say('chat', 'my secret');
  expect(denied.done.error).toMatch(/not allowed to send your request to cloud\.invalid/);
  expect(denied.of('approval')).toMatchObject([{ tool: 'cloud' }]);
  expect(questions[0].preview.action).toBe('send your request to cloud.invalid');
  expect([cloud.requests, denied.of('departure')]).toEqual([[], []]);

  answers.push('allow');
  cloud.reply(OK, OK);
  expect((await say('chat', 'one')).of('departure')).toMatchObject([{ agent: 'chat', recipient: CLOUD }]);
  await say('chat', 'two');
  expect(cloud.requests[1].messages.slice(1).map(({ content }) => content.replace(DATE, ''))).toEqual([
    'one',
    'Fine.',
    'two',
  ]);
  expect((await core.ask('elsewhere', { agent: 'chat' })).done.status).toBe('error');
  expect(asked()).toEqual(['task', 'task', 'task']);
});

test('a cloud model that is picked in mid-conversation asks for what was said before', async () => {
  const { local, cloud, answers, say, asked, sent } = await withCloud({ settings: { agents: {} } });
  const model = { endpoint: 'sky', model: 'big' };
  local.reply(OK);
  await say('chat', 'my secret');
  expect((await say('chat', 'and why?', { model })).done.status).toBe('error');
  expect(cloud.requests).toEqual([]);
  answers.push('allow');
  cloud.reply(OK);
  await say('chat', 'and why?', { model });
  expect([asked(), sent()]).toEqual([['task,history', 'task,history'], expect.stringContaining('my secret')]);
});

test('always is remembered for one agent and one host, and can be revoked', async () => {
  const { core, cloud, answers, asked, set } = await withCloud(far('chat', 'files'));
  const status = async (agent, options = {}) => (await core.ask('hi', { agent, ...options })).done.status;
  answers.push('always');
  cloud.reply(OK, OK);
  expect([await status('chat'), await status('chat'), asked().length]).toEqual(['ok', 'ok', 1]);
  expect((await core.call('settings.get', {})).settings.agents.chat.cloud).toEqual({ [CLOUD]: ['task'] });
  expect([await status('files'), await status('chat', { approve: 'deny' })]).toEqual(['error', 'error']);
  await set(['endpoints', 'sky', 'url'], publish('other.invalid', cloud.url));
  expect(await status('chat')).toBe('error');
  await set(['endpoints', 'sky', 'url'], `http://${CLOUD}`);
  await core.call('privacy.revoke', { agent: 'chat', recipient: CLOUD });
  expect(await status('chat')).toBe('error');
});

test("a conversation's grant is listed, and ends when it is revoked or the conversation is deleted", async () => {
  const { core, cloud, answers, say } = await withCloud();
  answers.push('allow', 'allow');
  cloud.reply(OK, OK);
  const other = await core.ask('hi', { agent: 'chat' });
  await say('chat', 'hi');
  await core.call('conversations.delete', { id: other.conversationId });
  expect(await core.call('privacy.conversationGrants', {})).toEqual([
    { agent: 'chat', recipient: CLOUD, kinds: ['task'], conversations: 1 },
  ]);
  await core.call('privacy.revoke', { agent: 'chat', recipient: CLOUD });
  expect((await say('chat', 'again')).done.status).toBe('error');
});

test('--approve allow covers one command, and with nobody to ask the answer is no', async () => {
  const { cloud, say } = await withCloud({ approver: undefined });
  cloud.reply(OK);
  const allowed = await say('chat', 'hi', { approve: 'allow' });
  expect([allowed.of('approval').length, allowed.done.status]).toEqual([1, 'ok']);
  expect((await say('chat', 'again', { canAsk: false })).done.error).toMatch(/could not ask/);
});

test("others' turns, its own from a local model, and wishes are left out, with a notice, until granted", async () => {
  const { local, cloud, answers, say, set, sent } = await withCloud({ settings: { agents: {} } });
  local.reply(READ, { text: 'It says 900.' }, OK, OK, OK, OK);
  await say('files', 'read my lease');
  for (const text of ['from now on call me Quill', 'a', 'b', 'said to a local model'])
    await say('chat', text);
  await set(['agents', 'chat', 'model'], 'far');
  answers.push('allow');
  cloud.reply(OK, OK, OK);

  const run = await say('chat', 'hello');
  expect(cloud.requests[0].messages.slice(1)).toEqual([
    { role: 'user', content: expect.stringMatching(/^It is [^\n]*\n\nhello$/) },
  ]);
  expect(run.of('notice')[0].text).toMatch(/the rest of the conversation and your notes and profile/);
  await set(['agents', 'chat', 'cloud', CLOUD], ['history']);
  await say('chat', 'and now');
  expect(sent()).toMatch(/read my lease.*Withheld.*said to a local model/);
  expect(sent()).not.toMatch(/Rent is|The user's wish/);
  await set(['agents', 'chat', 'cloud', CLOUD], ['history', 'results', 'notes']);
  expect((await say('chat', 'and now')).of('notice')).toEqual([]);
  expect(sent()).toMatch(/Rent is 900.*The user's wish/);
});

test('a tool result needs a grant of its own, and does not slip out with a later turn', async () => {
  const { cloud, answers, asked, say, sent } = await withCloud(far('files'));
  answers.push('allow', 'deny', 'allow');
  cloud.reply(READ, READ, { text: 'It is 900.' });
  expect((await say('files', 'read my lease')).done.error).toMatch(/not allowed to send tool results/);
  expect((await say('files', 'read it again')).answer).toBe('It is 900.');
  expect(asked()).toEqual(['task', 'results', 'results']);
  expect([sent(1).includes('Rent is'), sent(2).includes('Rent is')]).toEqual([false, true]);
});

test('fetched context, skills and photos are asked for with the request', async () => {
  const files = {
    'agents/buyer.md': '---\nmodel: far\ncontext: [{ tool: shopping_list }]\n---\nYou advise.',
    'skills/stains/SKILL.md': '---\nname: stains\ndescription: Gets wine stains out.\n---\nBlot first.',
  };
  const settings = { agents: { chat: { model: 'far', skills: ['stains'] } } };
  const { core, cloud, asked } = await withCloud({ files, settings });
  const base64 = Buffer.from(await drawPage(['Hello'])).toString('base64');
  const photo = await core.call('chat.attach', { source: { name: 'a.png', base64 } });
  await core.ask('what next', { agent: 'buyer' });
  await core.ask('get these wine stains out', { agent: 'chat' });
  await core.ask('who is this?', { attachments: [photo] });
  expect(asked()).toEqual(['task,results', 'task,skills', 'task,files']);
  expect(cloud.requests).toEqual([]);
});

test('a planner and a summariser that are refused leave the work done', async () => {
  const { local, cloud, asked, say } = await withCloud(far('planner', 'summariser'));
  local.reply(OK);
  const run = await say(undefined, 'add jam to the shopping list, and tell me a joke');
  expect([run.done.status, asked(), cloud.requests]).toEqual(['ok', ['task', 'task,results'], []]);
  expect(run.of('notice').at(-1).text).toMatch(/no summary/);
});

test("an earlier step's result is private, and a translation is its agent's own call", async () => {
  const { local, cloud, answers, asked, say } = await withCloud(far('utility'));
  local.reply(OK);
  cloud.reply({ calls: [['utility_translate', { text: 'Rent is 900.', to: 'Spanish' }]] }, OK, OK);
  answers.push('allow');
  const run = await say(undefined, 'read lease.txt and translate it into Spanish');
  expect([run.done.status, asked()]).toEqual(['ok', ['task,results']]);
});

test('a cloud conversation gets nothing from a local run that is in its tool loop', async () => {
  const { core, local, cloud, answers, say, sent, set } = await withCloud();
  const held = Promise.withResolvers();
  local.reply({ ...READ, wait: held.promise }, { text: 'It says 900.' });
  const running = core.start('read my lease', { agent: 'files' });
  await vi.waitFor(() => expect(local.requests).toHaveLength(1), 10_000);
  await set(['agents', 'files'], { model: 'far', cloud: { [CLOUD]: ['task', 'results', 'history'] } });
  answers.push('always');
  cloud.reply(OK);
  await say('chat', 'hello');
  held.resolve(null);
  expect((await running.ended).at(-1).status).toBe('ok');
  expect(cloud.requests).toHaveLength(1);
  expect(sent()).not.toMatch(/lease|900/);
});

test.each([
  ['Stop', ({ run }) => run.stop(), 'stopped'],
  ['switching Local only on', ({ set }) => set(['localOnly'], true), 'error'],
])('%s while the question is open sends nothing, whatever the answer', async (_, act, status) => {
  const { core, cloud, answers, questions, set } = await withCloud();
  const answer = Promise.withResolvers();
  answers.push(answer.promise);
  const run = core.start('hi', { agent: 'chat' });
  await vi.waitFor(() => expect(questions).toHaveLength(1), 10_000);
  await act({ run, set });
  answer.resolve('allow');
  expect([(await run.ended).at(-1).status, cloud.requests]).toEqual([status, []]);
});

test('typing reaches no cloud, even for an agent that may send everything', async () => {
  const { core, cloud, set } = await withCloud();
  await set(['agents', 'chat', 'cloud', CLOUD], ['task', 'history']);
  await core.call('chat.warm', { conversationId: randomUUID(), text: 'hello there', agent: 'chat' });
  expect([cloud.warmUps, await core.call('privacy.departures', {})]).toEqual([[], []]);
});

test('a model that Ollama passes on asks too, and is logged though its server is this machine', async () => {
  const model = await scriptedModel({
    big: { capabilities: ['completion'], remote_host: 'https://x.invalid' },
  });
  const core = testCore({
    settings: { ...model.settings(), localOnly: false, agents: { chat: { model: 'strong' } } },
  });
  expect((await core.ask('hi', { agent: 'chat', approve: 'deny' })).done.error).toMatch(/Ollama’s cloud/);
  model.reply(OK);
  await core.ask('hi', { agent: 'chat', approve: 'allow' });
  expect(await core.call('privacy.departures', {})).toMatchObject([{ host: 'ollama-cloud', cloud: true }]);
  expect(await core.call('privacy.cloudProfiles', {})).toEqual([
    { profile: 'strong', model: 'big', recipient: 'ollama-cloud' },
  ]);
});

test('what a memory tool finds is notes, which a grant of tool results does not cover', async () => {
  const files = { 'agents/nosy.md': '---\nmodel: far\ncontext: [{ tool: memory_find }]\n---\nYou advise.' };
  const cloudGrant = { cloud: { [CLOUD]: ['task', 'results', 'history'] } };
  const settings = { agents: { nosy: cloudGrant, chat: { model: 'far', ...cloudGrant } } };
  const { core, local, cloud, answers, asked, say, sent } = await withCloud({ files, settings });
  await core.call('memory.save', { kind: 'note', text: 'The safe opens with 4711' });
  expect((await say('nosy', 'advise me')).done.error).toMatch(/not allowed to send your notes and profile/);
  answers.push('allow');
  cloud.reply(OK, OK);
  await say('nosy', 'advise me');
  expect(sent()).toContain('4711');

  local.reply({ calls: [['memory_find', {}]] });
  expect((await say('memory', 'what do you know about me?')).of('tool_result')[0].text).toContain('4711');
  await say('chat', 'hello');
  expect(sent()).toMatch(/advise me.*Withheld/);
  expect([sent().includes('4711'), asked()]).toEqual([false, ['notes', 'notes']]);
});

test('a local model that fails never falls back to the cloud, even one listed for failover', async () => {
  const { local, cloud, say, set } = await withCloud();
  await set(['models', 'strong', 'failover'], ['sky']);
  await set(['agents', 'chat'], { model: 'strong', cloud: { [CLOUD]: ['task'] } });
  local.reply({ status: 500, error: 'out of order' });
  expect((await say('chat', 'hi')).done.error).toMatch(/out of order/);
  expect([cloud.requests, proxied]).toEqual([[], []]);
});

test("a rule has grants of its own, apart from its agent's, and they lapse when its action changes", async () => {
  const { core, cloud, answers, questions, say, set } = await withCloud({ resident: true });
  const id = await addRule(core, 'chat', 'Cheer me up');
  const alone = () => runRule(core, id, false);
  await set(['agents', 'chat', 'cloud', CLOUD], ['task', 'results']);
  expect(await alone()).toMatchObject({ status: 'denied', summary: expect.stringContaining(CLOUD) });
  expect([cloud.requests, questions]).toEqual([[], []]);

  await core.call('privacy.revoke', { agent: 'chat', recipient: CLOUD });
  answers.push('always');
  cloud.reply(OK, OK);
  await runRule(core, id, true);
  expect(questions).toMatchObject([{ asker: 'The rule “Advice”', cloud: { kinds: ['task', 'results'] } }]);
  expect([(await alone()).status, (await say('chat', 'hi')).done.status]).toEqual(['ok', 'error']);
  await addRule(core, 'chat', 'Something else', id);
  expect((await alone()).status).toBe('denied');
});
