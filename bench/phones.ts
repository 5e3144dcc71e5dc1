import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { promisify } from 'node:util';
import { Agent, request } from 'undici';
import { stringify } from 'yaml';
import type { Invitation } from '#shared/phones/devices.ts';
import { PHONE_ROUTES } from '#shared/phones/routes.ts';
import { type Phone, type Phones, startPhones } from '#tests/support/phone.ts';
import { report, ROOT, ROUNDS } from './speed/timing.ts';

const CLI = join(ROOT, 'bin', 'hearth.js');
const DEVICES = 20;
const SLOWDOWN = 4;
const SETTLING_MILLISECONDS = 500;
const ITEMS = (
  'milk eggs bread butter cheese yoghurt apples bananas lemons tomatoes onions garlic potatoes carrots lettuce ' +
  'chicken salmon ham rice pasta flour sugar coffee tea juice lentils olives honey soap shampoo'
).split(' ');

type Invite = () => Promise<Invitation>;

/** A paired device with no screen. Like the app, it reads the lists on each change. */
async function follow({ url, code, certificate }: Invitation): Promise<Agent> {
  const dispatcher = new Agent({ connect: { ca: certificate } });
  const headers = { cookie: '' };
  async function post(route: string, input: object): Promise<string> {
    const body = JSON.stringify(input);
    const answer = await request(new URL(route, url), { dispatcher, headers, method: 'POST', body });
    const text = await answer.body.text();
    if (answer.statusCode !== 200) throw new Error(text);
    return String(answer.headers['set-cookie']);
  }
  headers.cookie = (await post(PHONE_ROUTES.pair, { code, name: 'Bench' })).replace(/;.*/, '');
  const { body } = await request(new URL(PHONE_ROUTES.events, url), { dispatcher, headers });
  body.on('error', () => undefined);
  body.on('data', (news: Buffer) => {
    if (news.includes('shopping')) void post(PHONE_ROUTES.sync, { operations: [] });
  });
  return dispatcher;
}

/** A new phone, on its list, once it holds all that it needs to open away from home. */
async function newPhone(phones: Phones, invite: Invite, language: string): Promise<Phone> {
  const phone = await phones.open({ language });
  const { url, code } = await invite();
  await phone.pair(url, code);
  await phone.page.locator('nav .lucide-shopping-basket').click();
  await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
  await delay(SETTLING_MILLISECONDS);
  console.log(`  first load, in ${language}: ${Math.round(phone.network.received() / 1000)} KB (target 300)`);
  return phone;
}

/** From the press on one phone to the frame in which the other shows it. */
async function timeTick(from: Phone, to: Phone): Promise<number> {
  const watch = await to.page.evaluateHandle(() => ({
    seen: new Promise<number>((resolve) => {
      const ticked = (): number => document.querySelectorAll('main [aria-checked=true]').length;
      const before = ticked();
      new MutationObserver(() => {
        if (ticked() > before) requestAnimationFrame(() => resolve(Date.now()));
      }).observe(document.body, { subtree: true, childList: true, attributes: true });
    }),
  }));
  const pressed = await from.page.evaluate(() => {
    const now = Date.now();
    document.querySelector<HTMLElement>('main [aria-checked=false]')?.click();
    return now;
  });
  return (await watch.evaluate(({ seen }) => seen)) - pressed;
}

/** From the start of the navigation to the frame that shows the list, with the service worker stopped before it. */
async function timeOpening({ page, cdp }: Phone, url: string): Promise<number> {
  await page.goto('about:blank');
  await cdp.send('ServiceWorker.enable');
  await cdp.send('ServiceWorker.stopAllWorkers');
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.goto(url, { waitUntil: 'commit' });
  const shown = await page.waitForFunction(
    () => document.querySelector('[role=checkbox]') && performance.now(),
  );
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return Number(await shown.jsonValue());
}

async function rounds(label: string, measure: () => Promise<number>): Promise<void> {
  const times: number[] = [];
  while (times.length < ROUNDS) {
    await delay(SETTLING_MILLISECONDS);
    times.push(await measure());
  }
  report(label, times);
}

async function measure(invite: Invite): Promise<void> {
  const door = await invite();
  const phones = await startPhones(door);
  const others: Agent[] = [];
  try {
    const first = await newPhone(phones, invite, 'en');
    const second = await newPhone(phones, invite, 'ca');
    for (const devices of [2, DEVICES]) {
      while (others.length + 2 < devices) others.push(await follow(await invite()));
      console.log(`With ${devices} devices`);
      await rounds('a tick (target 100)', () => timeTick(first, second));
      first.network.leave();
      await rounds('offline (target 1000)', () => timeOpening(first, door.url));
      first.network.comeHome();
      await first.page.locator('header .lucide-house').waitFor();
    }
    await newPhone(phones, invite, 'ca');
  } finally {
    await phones.close();
    await Promise.all(others.map((each) => each.destroy()));
  }
}

export async function run(): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), 'hearth-bench-'));
  const env = { ...process.env, HEARTH_HOME: home };
  const hearth = async (...words: string[]): Promise<string> =>
    (await promisify(execFile)(process.execPath, [CLI, ...words, '--json'], { env })).stdout;
  writeFileSync(
    join(home, 'config.yaml'),
    stringify({ phones: { enabled: true, address: '127.0.0.1', port: 0 } }),
  );
  const server = spawn(process.execPath, [CLI, 'serve', '--port', '0', '--json'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'exit');
  try {
    await Promise.race([once(server.stdout, 'data'), ended]);
    await hearth('tool', 'members_set', JSON.stringify({ name: 'Anna' }));
    await hearth('tool', 'shopping_add', JSON.stringify({ items: ITEMS }));
    console.log(`Phones, on a list of ${ITEMS.length} items`);
    await measure(async () => JSON.parse(await hearth('phones', 'pair', '--member', 'Anna')) as Invitation);
  } finally {
    server.kill();
    await ended;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}
