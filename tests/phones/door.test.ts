import { generateKeyPairSync, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, readlinkSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { connect } from 'node:tls';
import { brotliDecompressSync } from 'node:zlib';
import { Uint8ArrayReader, TextWriter, ZipReader } from '@zip.js/zip.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { restoreAtOnce } from '#main/backups/index.ts';
import { followPhoneSettings } from '#main/http/phones/switch.ts';
import { openAuthority } from '#main/phones/authority.ts';
import { PHONE_ROUTES, SETUP_ROUTES } from '#shared/phones/routes.ts';
import { saveRecipe, visit as visitFolder } from '#tests/backups/support.ts';
import { homeWith, runCli, startCli } from '#tests/support/cli.ts';
import { tempFolder } from '#tests/support/core.ts';
import { browser, PHONES_ON, withPhones } from '#tests/support/phones.ts';
import { drawPage, SOUP_PAGE } from '#tests/support/recipe-page.ts';

const APP = {
  'index.html': 'the app',
  'setup.html': 'the steps',
  'assets/app-1a2b.js': 'run();'.repeat(500),
};
const NOTHING = { operations: [] };
const DAY = 86_400_000;

async function openDoor(options = {}) {
  const house = await withPhones({ settings: { phones: PHONES_ON }, ...options });
  const { core } = house;
  const phones = followPhoneSettings(
    core,
    join(
      tempFolder({
        'secret.json': '{}',
        ...Object.fromEntries(Object.entries(APP).map(([name, text]) => [`app/${name}`, text])),
      }),
      'app',
    ),
  );
  onTestFinished(phones.close);
  await phones.settled();
  const { door } = await core.call('phones.status', {});
  const fresh = (encrypted = true) => browser(encrypted ? door.url : door.setupUrl, door.certificate);
  const invite = async (memberId: number, listOnly = false) =>
    (await core.call('phones.invite', { memberId, listOnly })).code;

  async function paired(memberId: number, listOnly = false) {
    const phone = fresh(!listOnly);
    const { json } = await phone.visit(PHONE_ROUTES.pair, {
      code: await invite(memberId, listOnly),
      name: 'Phone',
    });
    /** The event stream as text, so far, and its end. */
    async function listen() {
      const response = await phone.open(PHONE_ROUTES.events);
      const stream = { text: '', ended: new Promise((end) => response.on('close', end).on('error', end)) };
      response.on('data', (chunk) => (stream.text += chunk));
      return stream;
    }
    return { ...phone, id: json.device.id, listen };
  }

  const set = (key: string, value: unknown) =>
    core
      .call('settings.set', { changes: [{ path: ['phones', key], value: value as never }] })
      .then(phones.settled);
  return { ...house, door, fresh, invite, paired, set };
}

test('a phone pairs, changes the list, hears of changes, and gets nothing once it is revoked', async () => {
  const { core, anna, tom, paired } = await openDoor();
  const [annas, toms] = [await paired(anna), await paired(tom)];
  const [heard, tomHeard] = [await annas.listen(), await toms.listen()];
  const add = { id: crypto.randomUUID(), kind: 'add', listId: 1, text: '2 l milk' };
  const { json, headers } = await toms.visit(PHONE_ROUTES.sync, { operations: [add] });
  expect(json).toMatchObject({
    results: [{ applied: true }],
    state: { lists: [{ items: [{ name: 'milk' }] }] },
    session: { device: { member: 'Tom' } },
  });
  expect(headers['set-cookie']).toEqual([
    expect.stringMatching(/^__Host-hearth=.*HttpOnly; Secure; SameSite=Strict/),
  ]);
  await expect
    .poll(() => heard.text)
    .toMatch(/^event: alive\n.*\n\ndata: {"type":"changed","topics":\["shopping"\]}\n\n$/);
  expect((await annas.visit(`${PHONE_ROUTES.commands}members.list`, {})).json.value).toHaveLength(2);
  expect((await annas.visit(`${PHONE_ROUTES.commands}settings.get`, {})).status).toBe(403);
  for (const file of readdirSync(core.home).filter((name) => name.startsWith('hearth.db')))
    expect(readFileSync(join(core.home, file)).includes(annas.jar.cookie.split('=')[1])).toBe(false);

  await core.call('phones.revoke', { id: annas.id });
  await heard.ended;
  expect((await annas.visit(PHONE_ROUTES.sync, NOTHING)).status).toBe(401);
  expect((await toms.visit(PHONE_ROUTES.sync, NOTHING)).status).toBe(200);
  const { undoId } = await core.call('members.delete', { id: tom });
  await tomHeard.ended;
  await core.call('activity.undo', { runId: undoId });
  expect((await toms.visit(PHONE_ROUTES.sync, NOTHING)).status).toBe(401);

  const leaving = await paired(anna);
  expect((await leaving.visit(PHONE_ROUTES.unpair, {})).status).toBe(200);
  expect(await core.call('phones.devices', {})).toEqual([]);
});

test('a code works once, for ten minutes, and not after five wrong ones', async () => {
  const clock = { now: Date.now() };
  const { anna, fresh, invite } = await openDoor({ now: () => clock.now });
  const tried = async (code: string) => (await fresh().visit(PHONE_ROUTES.pair, { code })).status;
  const code = await invite(anna);
  expect([await tried(` ${code.slice(0, 4)}-${code.slice(4)} `), await tried(code)]).toEqual([200, 403]);

  const [replaced, late] = [await invite(anna), await invite(anna)];
  expect(await tried(replaced)).toBe(403);
  clock.now += 10 * 60_000 + 1;
  expect(await tried(late)).toBe(403);

  const guessedAt = await invite(anna);
  const guesses = await Promise.all([...'abcde'].map(tried));
  expect([...guesses.sort(), await tried(guessedAt)]).toEqual([403, 403, 403, 403, 429, 403]);
});

test('each kind of bad request has its status', async () => {
  const { anna, fresh, paired } = await openDoor();
  const { visit } = await paired(anna);
  const { pair, ...others } = PHONE_ROUTES;
  for (const stranger of [fresh(), fresh(false)])
    for (const path of [...Object.values(others), `${others.commands}phones.pair`, '/api/phone/other'])
      for (const body of [undefined, NOTHING])
        expect((await stranger.visit(path, body)).status, path).toBe(401);

  const status = async (...args: Parameters<typeof visit>) => (await visit(...args)).status;
  expect({
    origin: await status(others.sync, NOTHING, { origin: 'https://example.test' }),
    otherPort: await status(others.sync, NOTHING, { origin: 'https://127.0.0.1:1' }),
    nullOrigin: await status(pair, { code: '1' }, { origin: 'null' }),
    host: await status('/', undefined, { host: 'example.test' }),
    notJson: await status(others.sync, Buffer.from('{')),
    tooMany: await status(others.sync, { operations: Array(201).fill({ id: crypto.randomUUID() }) }),
    notAPhoto: await status(others.photo, Buffer.from('some words')),
    body: await status(others.sync, Buffer.alloc(0), { 'content-length': 1_000_001 }),
    pairing: await status(pair, Buffer.alloc(0), { 'content-length': 3000 }),
    upload: await status(others.photo, Buffer.alloc(0), { 'content-length': 20_000_001 }),
    noCommand: await status(`${others.commands}constructor`, {}),
    outside: await status('/assets/..%2f..%2fsecret.json'),
    above: await status('/../secret.json'),
  }).toEqual({
    ...{
      origin: 403,
      otherPort: 403,
      nullOrigin: 403,
      host: 403,
      notJson: 400,
      tooMany: 400,
      notAPhoto: 400,
    },
    ...{ body: 413, pairing: 413, upload: 413, noCommand: 404, outside: 404, above: 404 },
  });
});

test('the app is served compressed under a policy, and http gives only the way to set up', async () => {
  const { door, fresh } = await openDoor();
  const page = await fresh().visit('/');
  expect(page.bytes.toString()).toBe(APP['index.html']);
  expect(page.headers).toMatchObject({
    'cache-control': 'no-cache',
    'content-security-policy': expect.stringContaining("script-src 'self';"),
  });
  expect((await fresh().visit('/', undefined, { 'if-none-match': page.headers.etag })).status).toBe(304);
  const script = await fresh().visit('/assets/app-1a2b.js', undefined, { 'accept-encoding': 'gzip, br' });
  expect(script.headers['cache-control']).toContain('immutable');
  expect(brotliDecompressSync(script.bytes).toString()).toBe(APP['assets/app-1a2b.js']);

  const { visit } = fresh(false);
  expect((await visit('/')).headers.location).toBe(SETUP_ROUTES.page);
  expect((await visit(SETUP_ROUTES.page)).bytes.toString()).toBe(APP['setup.html']);
  const { bytes } = await visit(SETUP_ROUTES.certificate);
  expect(new X509Certificate(bytes).fingerprint256).toBe(door.fingerprint);
  expect((await visit(SETUP_ROUTES.profile)).bytes.toString()).toContain(
    `<data>${bytes.toString('base64')}</data>`,
  );
  expect((await visit(SETUP_ROUTES.facts)).json).toMatchObject({ url: door.url, listUrl: null });
});

test('over http there is the list alone, and only by a choice of its own', async () => {
  const { core, anna, fresh, invite, paired, set } = await openDoor();
  await expect(invite(anna, true)).rejects.toThrow('without a certificate is switched off');
  await set('listOverHttp', true);
  const choreId = await core.call('chores.save', { title: 'Bins' });
  const [list, whole] = [await paired(anna, true), await paired(anna)];
  const stream = await list.listen();
  const operations = [
    { id: crypto.randomUUID(), kind: 'finish', choreId, due: null, date: '2026-01-01' },
    { id: crypto.randomUUID(), kind: 'add', listId: 1, text: 'tea' },
  ];
  expect((await list.visit(PHONE_ROUTES.sync, { operations })).json).toMatchObject({
    results: [{ applied: false }, { applied: true }],
    state: { chores: [], members: [] },
  });

  const swapped = (from, name: string) => ({ cookie: `${name}=${from.jar.cookie.split('=')[1]}` });
  expect((await fresh(false).visit(PHONE_ROUTES.sync, NOTHING, swapped(whole, 'hearth-list'))).status).toBe(
    401,
  );
  expect((await fresh().visit(PHONE_ROUTES.sync, NOTHING, swapped(list, '__Host-hearth'))).status).toBe(401);
  const overheard = { code: await invite(anna) };
  expect((await fresh(false).visit(PHONE_ROUTES.pair, overheard)).status).toBe(403);
  expect((await fresh().visit(PHONE_ROUTES.pair, overheard)).status).toBe(403);

  await set('listOverHttp', false);
  await stream.ended;
  expect((await list.visit(PHONE_ROUTES.sync, NOTHING)).status).toBe(401);
  const last = await whole.listen();
  await set('enabled', false);
  await last.ended;
  await expect(whole.visit('/')).rejects.toThrow('ECONNREFUSED');
});

test('a photo becomes a draft, whose page a phone can load only once it is a recipe’s', async () => {
  const { core, anna, fresh, paired } = await openDoor();
  const { visit } = await paired(anna);
  const { json } = await visit(PHONE_ROUTES.photo, drawPage(SOUP_PAGE));
  expect(json).toMatchObject({ outcome: 'found', drafts: [{ recipe: { title: 'Leek soup' } }] });
  const [{ pages }] = await core.call('extraction.list', {});
  const path = `/photos/${pages[0].photo}`;
  expect((await visit(path)).status).toBe(404);
  await saveRecipe(core, 'Leek soup', [pages[0].photo]);
  const [full, small] = [await visit(path), await visit(`${path}?thumbnail`)];
  expect([full.headers['content-type'], small.bytes.length < full.bytes.length]).toEqual([
    'image/jpeg',
    true,
  ]);
  expect((await fresh().visit(path)).status).toBe(401);
});

test('the authority can vouch for no name or address but the household’s', async () => {
  const authority = await openAuthority({ home: tempFolder(), now: Date.now });
  const { publicKey, privateKey: key } = generateKeyPairSync('ec', {
    namedCurve: 'P-256',
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  });
  async function verdict(...hosts: string[]) {
    const cert = await authority.certify(publicKey, [...hosts, '127.0.0.1']);
    const server = createServer({ key, cert }, (_, response) => response.end()).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const answer = browser(
      `https://127.0.0.1:${(server.address() as AddressInfo).port}`,
      authority.certificate,
    ).visit('/');
    return answer
      .then(
        () => 'trusted',
        ({ message }) => message,
      )
      .finally(() => server.close());
  }
  expect(await verdict(authority.hostname, '192.168.1.20', '10.1.2.3', '172.31.0.1')).toBe('trusted');
  for (const host of ['example.test', 'printer.local', '203.0.113.7', '172.32.0.1', '2001:db8::1'])
    expect(await verdict(authority.hostname, host), host).toMatch('permitted subtree violation');
  // The extension's id, and then the mark that makes it critical.
  expect(new X509Certificate(authority.certificate).raw.toString('hex')).toContain('0603551d1e0101ff');
});

test('the leaf is renewed while the door stays open', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const { door } = await openDoor({ now: () => Date.now() });
  async function expiry() {
    const socket = connect({
      host: '127.0.0.1',
      port: Number(new URL(door.url).port),
      rejectUnauthorized: false,
    });
    await once(socket, 'secureConnect');
    const { validToDate } = socket.getPeerX509Certificate();
    socket.destroy();
    return Math.round((validToDate.getTime() - Date.now()) / DAY);
  }
  expect(await expiry()).toBe(90);
  vi.setSystemTime(Date.now() + 100 * DAY);
  vi.advanceTimersByTime(15_000);
  await expect.poll(expiry).toBe(90);
});

test('the key is private and in no export, a restore leaves no phone paired, and a damaged key is not replaced', async () => {
  const { core, anna, pair } = await withPhones();
  await pair(anna);
  const path = join(core.home, 'phones-authority.pem');
  if (process.platform !== 'win32') expect(statSync(path).mode & 0o077).toBe(0);
  const [, keyLine] = /PRIVATE KEY-----\n(.*)\n/.exec(readFileSync(path, 'utf8'));
  const exported = await core.call('backups.export', { path: tempFolder() });
  for (const entry of await new ZipReader(
    new Uint8ArrayReader(new Uint8Array(readFileSync(exported.path))),
  ).getEntries())
    if (entry.directory === false)
      expect(await entry.getData(new TextWriter()), entry.filename).not.toContain(keyLine);
  expect(JSON.stringify(await core.call('phones.status', {}))).not.toContain('PRIVATE');

  const home = tempFolder();
  await restoreAtOnce(home, exported.path);
  await visitFolder(home, async ({ call }) => {
    expect([await call('members.list', {}), await call('phones.devices', {})]).toMatchObject([[{}, {}], []]);
    expect((await call('settings.get', {})).settings.phones).toMatchObject({
      enabled: false,
      listOverHttp: false,
    });
  });

  writeFileSync(path, 'damaged');
  expect((await core.call('phones.status', {})).problem).toContain(path);
  expect(readFileSync(path, 'utf8')).toBe('damaged');
});

/** The local addresses of a process's sockets that take TCP connections or UDP, in the kernel's hexadecimal. */
function listenersOf(pid: number) {
  const open = readdirSync(`/proc/${pid}/fd`).map((fd) => readlinkSync(`/proc/${pid}/fd/${fd}`));
  return ['tcp', 'tcp6', 'udp', 'udp6']
    .filter((kind) => existsSync(`/proc/${pid}/net/${kind}`))
    .flatMap((kind) =>
      readFileSync(`/proc/${pid}/net/${kind}`, 'utf8')
        .split('\n')
        .map((line) => [kind, ...line.trim().split(/\s+/)]),
    )
    .filter((row) => (row[0].startsWith('udp') || row[4] === '0A') && open.includes(`socket:[${row[10]}]`))
    .map(([kind, , local]) => `${kind} ${local.split(':')[0]}`);
}

test.runIf(process.platform === 'linux')(
  'serve listens on loopback alone while phones are off, and pairs them once they are on',
  async () => {
    const LOOPBACK = 'tcp 0100007F';
    const home = homeWith({ phones: { ...PHONES_ON, enabled: false } });
    await visitFolder(home, ({ call }) => call('members.save', { name: 'Anna', colour: 'orange' }));
    const serve = startCli(home, ['serve', '--port', '0', '--json']);
    await once(serve.child.stdout, 'data');
    expect(listenersOf(serve.child.pid)).toEqual([LOOPBACK]);
    expect(existsSync(join(home, 'phones-authority.pem'))).toBe(false);
    const pairing = ['phones', 'pair', '--member', 'anna', '--json'];
    expect(await runCli(home, pairing)).toMatchObject({
      code: 1,
      cause: expect.stringContaining('switched off'),
    });

    await runCli(home, ['phones', 'on']);
    await expect.poll(() => listenersOf(serve.child.pid), { timeout: 30_000 }).toEqual([LOOPBACK, LOOPBACK]);
    const [{ url, code, certificate }] = (await runCli(home, pairing)).json;
    const { visit } = browser(url, certificate);
    const { device } = (await visit(PHONE_ROUTES.pair, { code })).json;
    await runCli(home, ['phones', 'revoke', String(device.id)]);
    expect((await visit(PHONE_ROUTES.events)).status).toBe(401);
    serve.child.kill('SIGTERM');
    expect(await serve.ended).toMatchObject({ code: 0, json: [{ phones: null }] });
  },
);
