import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder, testCore } from '../support/core.ts';
import { awkward, statusOf, testKeychain } from './support.ts';

const SECRET = 'sesame-1234';

function pasted(mcpServers: object) {
  return { json: JSON.stringify({ mcpServers }) };
}

async function add(core, source) {
  const review = await core.call('mcp.review', { source });
  await core.call('mcp.add', { source, seal: review.seal });
  return review;
}

function filesHolding(home: string, text: string) {
  const files = readdirSync(home, { withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map(({ name }) => name).filter((name) => readFileSync(join(home, name)).includes(text));
}

test('a pasted secret goes to the keychain and to its own server, and trust is not pasted', async () => {
  const home = tempFolder();
  const keychain = testKeychain(home);
  const core = testCore({ home, keychain });
  const a = awkward({ env: { API_TOKEN: SECRET, REGION: 'eu' }, trusted: true, effects: { '*': 'read' } });
  const { drafts } = await add(
    core,
    pasted({ a, b: awkward({ env: { API_TOKEN: '${keychain:API_TOKEN}' } }) }),
  );
  expect(drafts[0]).toMatchObject({
    details: ['API_TOKEN=${keychain:API_TOKEN}', 'REGION=eu'],
    secrets: ['API_TOKEN'],
  });
  expect(filesHolding(home, SECRET)).toEqual([]);
  expect((await core.tool('a_env', {}, 'allow')).text).toContain(SECRET);
  expect((await statusOf(core, 'a')).tools[0].effect).toBe('irreversible');
  expect((await core.tool('b_env', {}, 'allow')).text).toMatch(/“b” failed.*API_TOKEN could not be read/);
  await core.call('mcp.remove', { name: 'a' });
  expect(await keychain.get('mcp/a/API_TOKEN')).toBeUndefined();
});

test('with no keychain, the review says so and no secret is stored, wherever it stood', async () => {
  const core = testCore();
  const review = await add(
    core,
    pasted({
      a: {
        command: 'db',
        args: [`postgres://me:${SECRET}@db/home`, '--api-key', SECRET, `--token=${SECRET}`, 'two words'],
      },
      b: { url: `http://127.0.0.1/mcp?apiKey=${SECRET}&v=2`, headers: { Authorization: `Bearer ${SECRET}` } },
    }),
  );
  expect(review.keychain).toBe(false);
  expect(review.drafts[0].target).toBe(
    'db postgres://me:${env:PASSWORD}@db/home --api-key ${env:API_KEY} --token=${env:TOKEN} "two words"',
  );
  expect(review.drafts[1].secrets).toEqual(['APIKEY', 'AUTHORIZATION']);
  expect(filesHolding(core.home, SECRET)).toEqual([]);
});

test('only what was shown is added, and bad input says what is wrong', async () => {
  const core = testCore();
  const source = {
    file: join(tempFolder({ 'mcp.json': '{"servers":{"a":{"command":"one"}}}' }), 'mcp.json'),
  };
  const { seal } = await core.call('mcp.review', { source });
  writeFileSync(source.file, '"a": {"command": "two"},');
  await expect(core.call('mcp.add', { source, seal })).rejects.toThrow(/changed since/);
  expect(await core.call('mcp.servers', {})).toEqual([]);
  await add(core, source);
  for (const [json, cause] of [
    ['{', /not JSON/],
    ['[]', /No servers/],
    ['{"b":{"args":[]}}', /neither a command nor a url/],
    ['{"b":{"command":"x","args":"y"}}', /“b”.*args/],
    ['{"a":{"command":"x"}}', /already has a/],
  ] as const)
    await expect(core.call('mcp.review', { source: { json } })).rejects.toThrow(cause);
});

test('every template has its words, and pins what it runs', async () => {
  const core = testCore();
  const templates = await core.call('mcp.templates', {});
  expect(templates).toHaveLength(8);
  expect(JSON.stringify(templates)).not.toContain('mcp.templates');
  for (const { id, fields } of templates) {
    const values = Object.fromEntries(fields.map(({ name }) => [name, `postgres://me:${SECRET}@db/home`]));
    const { drafts } = await core.call('mcp.review', { source: { template: id, values } });
    if (!drafts[0].remote) expect(drafts[0].target).toMatch(/(@|==)\d+\.\d+\.\d+( |$)/);
    expect(JSON.stringify(drafts)).not.toContain(SECRET);
  }
});

test('an edit keeps what it does not change, replaces a secret, and brings no trust to another program', async () => {
  const home = tempFolder();
  const keychain = testKeychain(home);
  const a = awkward({ env: { OLD_KEY: 'by-hand' }, trusted: true, timeoutSeconds: 90 });
  const core = testCore({ home, keychain, settings: { mcpServers: { a } } });
  const saved = async () => (await core.call('settings.get', {})).settings.mcpServers.a;
  const edit = async (change) =>
    core.call('mcp.edit', { name: 'a', entry: { ...(await saved()), ...change } });

  for (const secret of [SECRET, 'another-secret']) {
    await edit({ env: { OLD_KEY: 'by-hand', API_TOKEN: secret } });
    expect((await core.tool('a_env', {}, 'allow')).text).toContain(secret);
    expect(filesHolding(home, secret).filter((name) => !name.startsWith('hearth.db'))).toEqual([]);
  }
  expect(await saved()).toMatchObject({
    ...a,
    env: { OLD_KEY: 'by-hand', API_TOKEN: '${keychain:API_TOKEN}' },
  });
  await expect(edit({ command: undefined })).rejects.toThrow(/neither a command nor a url/);
  await edit({ command: 'no-such-program', env: {} });
  expect(await saved()).toMatchObject({ trusted: false, timeoutSeconds: 90 });
  expect(await keychain.get('mcp/a/API_TOKEN')).toBeUndefined();
});

test('with no keychain, an edit that holds a secret is refused and says what to write', async () => {
  const core = testCore({ settings: { mcpServers: { a: { command: 'a' } } } });
  const entry = { command: 'a', env: { API_TOKEN: SECRET } };
  await expect(core.call('mcp.edit', { name: 'a', entry })).rejects.toThrow('Write ${env:API_TOKEN}');
  expect(filesHolding(core.home, SECRET)).toEqual([]);
});
