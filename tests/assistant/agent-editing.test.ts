import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readForm, withChanges } from '#main/assistant/agents/agent-form.ts';
import { tempFolder, testCore } from '#tests/support/core.ts';

const PANTRY = `---
# Kept by Anna
name: Pantry # shown in the picker
colour: green
tools: [shopping_*, pantry_*, "!*_clear"]
context:
  - {tool: shopping_list}
---
Look, and say.
`;

const withPantry = () => testCore({ home: tempFolder({ 'agents/pantry.md': PANTRY }) });
const agentOf = async (core, id: string) =>
  (await core.call('agents.list', {})).agents.find((agent) => agent.id === id);

test('the form changes its own keys, and keeps comments, wildcards and keys it does not know', async () => {
  const core = withPantry();
  const changes = { name: 'Larder', tools: { shopping_remove: false, recipes_search: true } };
  const { text, form } = await core.call('agents.revise', { text: PANTRY, changes });
  expect(text).toBe(
    PANTRY.replace('name: Pantry', 'name: Larder').replace('"]', '", "!shopping_remove", recipes_search]'),
  );
  expect(form.tools).toEqual(expect.arrayContaining(['shopping_add', 'recipes_search']));
  expect(form.tools).not.toContain('shopping_remove');
  expect(form.barred).toContain('shopping_clear');

  const back = { name: 'Pantry', tools: { shopping_remove: true, recipes_search: false } };
  expect((await core.call('agents.revise', { text, changes: back })).text).toBe(PANTRY);
});

test('whatever is typed into the form is read back as it was', async () => {
  const piece = fc.constantFrom('---', '\n', ': ', '#', '"', "'", '[', '- ', 'no', '12', 'llet', '牛奶', ' ');
  const typed = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join('').trim());
  await fc.assert(
    fc.property(
      fc.constantFrom(PANTRY, '---\n---\n', '\r\n---\r\nname:\r\n---'),
      typed,
      typed,
      (text, name, prompt) => {
        const changes = { name, description: name, prompt, examples: name ? [name] : [] };
        expect(readForm(withChanges(text, changes), []).form).toMatchObject(changes);
      },
    ),
    { seed: 11, numRuns: 300 },
  );
});

test('a mistake is named by its line, and is not saved', async () => {
  const core = withPantry();
  const text = PANTRY.replace('colour: green', 'readOnly: sometimes');
  expect((await core.call('agents.revise', { text })).problem).toEqual({
    line: 4,
    cause: expect.stringContaining('readOnly'),
  });
  const replacing = { id: 'pantry', text: PANTRY };
  await expect(core.call('agents.save', { text, replacing })).rejects.toThrow(/^Line 4: readOnly/);
  await expect(core.call('agents.save', { text: '---\n---\n' })).rejects.toThrow(/name/);
  expect(readFileSync(join(core.home, 'agents/pantry.md'), 'utf8')).toBe(PANTRY);
});

test('a new agent takes the place of no other, and its name never becomes a path', async () => {
  const core = testCore();
  const ids = [];
  for (const name of ['Shopping', 'Planner', '../Jardí', '园丁', '园丁'])
    ids.push(await core.call('agents.save', { text: `---\nname: ${name}\n---\n` }));
  expect(ids).toEqual(['shopping-2', 'planner-2', 'jardi', 'agent', 'agent-2']);
  await expect(core.call('agents.open', { id: '../config' })).rejects.toThrow(/no longer an agent/);
  await expect(core.call('agents.delete', { id: 'shopping' })).rejects.toThrow(/not one of your own/);
});

test('a built-in agent is copied, replaced and brought back', async () => {
  const core = testCore({ settings: { agents: { shopping: { model: 'vision' } } } });
  const builtIn = await agentOf(core, 'shopping');
  const copy = await core.call('agents.open', { id: 'shopping', copy: true });
  expect(await agentOf(core, await core.call('agents.save', { text: copy.text }))).toMatchObject({
    name: 'Shopping (copy)',
    description: builtIn.description,
    tools: builtIn.tools,
  });

  const opened = await core.call('agents.open', { id: 'shopping' });
  const { text } = await core.call('agents.revise', { text: opened.text, changes: { model: 'fast' } });
  await core.call('agents.save', { text, replacing: { id: 'shopping', text: opened.text } });
  expect(await agentOf(core, 'shopping')).toMatchObject({ builtIn: false, profile: 'fast' });

  await core.call('agents.delete', { id: 'shopping' });
  expect(await agentOf(core, 'shopping')).toMatchObject({ builtIn: true });
  expect(readdirSync(join(core.home, 'agents'))).toEqual(['shopping-copy.md']);
});

test('an edit made elsewhere meanwhile is not overwritten', async () => {
  const core = withPantry();
  const path = join(core.home, 'agents/pantry.md');
  writeFileSync(path, `${PANTRY}Be brief.`);
  const saving = core.call('agents.save', { text: PANTRY, replacing: { id: 'pantry', text: PANTRY } });
  await expect(saving).rejects.toThrow(/changed elsewhere/);
  expect(readFileSync(path, 'utf8')).toContain('Be brief.');
});
