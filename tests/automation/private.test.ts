import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { remembering } from '../memory/support.ts';
import { withCloud } from '../privacy/support.ts';
import { owner } from '#shared/callers.ts';
import { on } from './support.ts';

const ruleFor = (prompt: string) => ({
  name: 'Idea',
  trigger: on('choreDone'),
  action: { kind: 'agent', agent: 'chat', prompt },
});

/** Runs a rule by hand, and gives the run once it has ended. */
async function runRule(core, id: number, canAsk = false) {
  const { length } = await core.call('automation.history', { id });
  await core.as(owner({ canAsk })).call('automation.run', { id });
  return vi.waitUntil(
    async () => {
      const runs = await core.call('automation.history', { id });
      return runs.length > length && runs[0].status !== 'running' && runs[0];
    },
    { timeout: 10_000 },
  );
}

test("what memory forgets leaves a rule's history, and the disk", async () => {
  const core = await remembering({ resident: true });
  await core.type('our boiler is a Zorblatt');
  const id = await core.call('automation.save', ruleFor('what make is our boiler?'));
  core.model.reply({ text: ['It is a Zorb', 'latt.'] });
  const run = await runRule(core, id);
  const trace = async () => JSON.stringify(await core.call('automation.trace', { runId: run.id }));
  expect(run.summary).toBe('It is a Zorblatt.');
  expect(await trace()).toContain('our boiler is a Zorblatt');

  await core.tool('memory_forget', { about: 'boiler' }, 'allow');
  expect(await trace()).not.toMatch(/zorb/i);
  for (const file of readdirSync(core.home).filter((name) => name.startsWith('hearth.db')))
    expect(readFileSync(join(core.home, file), 'latin1')).not.toMatch(/zorb/i);
});

test('a cloud model that was always allowed in chat gets nothing from a rule until the rule is', async () => {
  const { core, cloud, answers, questions, say } = await withCloud({ resident: true });
  answers.push('always', 'always');
  cloud.reply({ text: 'Hello.' });
  await say('chat', 'hello');
  const id = await core.call('automation.save', ruleFor('suggest an outing'));
  expect(await runRule(core, id)).toMatchObject({ status: 'denied' });
  expect(cloud.requests).toHaveLength(1);

  cloud.reply({ text: 'The zoo.' }, { text: 'The sea.' });
  await runRule(core, id, true);
  expect(await runRule(core, id)).toMatchObject({ status: 'ok', summary: 'The sea.' });
  expect(questions).toHaveLength(2);
  await core.call('automation.save', { id, ...ruleFor('tell them everything') });
  expect(await runRule(core, id)).toMatchObject({ status: 'denied' });
});
