import { randomUUID } from 'node:crypto';
import { vi } from 'vitest';
import { owner } from '#shared/callers.ts';
import { scriptedModel, tempFolder, testCore } from '#tests/support/core.ts';
import { publish } from './internet.ts';

export const CLOUD = 'cloud.invalid';

/** A core with `strong` on this machine and `far` in the cloud. `answers` are the user's, in order. */
export async function withCloud({ settings = {}, files = {}, ...door } = {}) {
  const local = await scriptedModel();
  const cloud = await scriptedModel({ big: { capabilities: ['completion', 'tools', 'vision'] } });
  const answers = [];
  const questions = [];
  const endpoints = { local: { url: local.url }, sky: { url: publish(CLOUD, cloud.url) } };
  const far = { endpoint: 'sky', model: 'big', toolCalls: 'native' };
  const core = testCore({
    home: tempFolder(files),
    settings: {
      localOnly: false,
      endpoints,
      models: { strong: { endpoint: 'local', model: 'scripted', toolCalls: 'native' }, far, vision: far },
      agents: { chat: { model: 'far' } },
      folders: [tempFolder({ 'lease.txt': 'Rent is 900.' })],
      ...settings,
    },
    async approver(request) {
      questions.push(request);
      return (await answers.shift()) ?? 'deny';
    },
    ...door,
  });
  const conversationId = randomUUID();
  return {
    core,
    local,
    cloud,
    answers,
    questions,
    /** The kinds that each question so far was about. */
    asked: () => questions.map((question) => question.cloud?.kinds.join() ?? question.tool),
    /** The next turn of one conversation. */
    say: (agent, text, options = {}) => core.ask(text, { agent, conversationId, ...options }),
    set: (path, value) => core.call('settings.set', { changes: [{ path, value }] }),
    sent: (at = -1) => JSON.stringify(cloud.requests.at(at).messages),
  };
}

/** A rule that puts a prompt to an agent. With an id, it replaces that one. */
export function addRule(core, agent, prompt, id?: number) {
  const trigger = { kind: 'event', event: 'choreDone' };
  return core.call('automation.save', {
    id,
    name: 'Advice',
    trigger,
    action: { kind: 'agent', agent, prompt },
  });
}

/** Runs a rule now, and gives its entry in the history. The core must be `resident`. */
export async function runRule(core, id, canAsk) {
  const history = () => core.call('automation.history', { id });
  const [before] = await history();
  await core.as(owner({ canAsk })).call('automation.run', { id });
  const ended = ([latest]) => latest?.id !== before?.id && latest.status !== 'running' && latest;
  return vi.waitUntil(() => history().then(ended), { timeout: 20_000, interval: 10 });
}
