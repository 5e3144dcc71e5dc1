/**
 * Phones, as windows of a bare Chromium that has been given the household's authority and checks certificates as
 * usual. Each has its own storage, and its own network that a test can take it away from. Linux only.
 */
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, type CDPSession, type Page } from '@playwright/test';

export const PHONE_SIZE = { width: 390, height: 780 };

const AGENTS = {
  android: 'Mozilla/5.0 (Linux; Android 16) AppleWebKit/537.36 Chrome/146.0.0.0 Mobile Safari/537.36',
  iphone: 'Mozilla/5.0 (iPhone; CPU iPhone OS 26_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1',
};

interface Network {
  port: number;
  /** Cuts what is open. From then on requests get no answer at all, as on a shop's network. */
  leave: () => void;
  comeHome: () => void;
  /** Hearth's answers are lost from now on, though it gets the requests. */
  loseAnswers: () => void;
  /** All that Hearth has sent, with its headers and encryption. */
  received: () => number;
  close: () => void;
}

export interface Phone {
  page: Page;
  cdp: CDPSession;
  network: Network;
  /** Opens a page, types the code and waits until the app is up to date. */
  pair: (url: string, code: string) => Promise<void>;
  /** Saves NAME-light.png and NAME-dark.png in the folder that HEARTH_SCREENSHOTS names. */
  screenshot: (name: string) => Promise<void>;
}

export interface Phones {
  open: (options?: { language?: string; make?: keyof typeof AGENTS }) => Promise<Phone>;
  close: () => Promise<void>;
}

/** A SOCKS proxy that leads to Hearth's port on loopback, whatever it is asked for. */
async function startNetwork(hearthPort: number): Promise<Network> {
  const sockets = new Set<Socket>();
  let state: 'home' | 'deaf' | 'away' = 'home';
  let received = 0;
  const hold = (socket: Socket): Socket => {
    sockets.add(socket);
    return socket.setNoDelay().on('error', () => socket.destroy());
  };
  const become = (next: typeof state) => (): void => {
    state = next;
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  };
  const server = createServer((phone) => {
    hold(phone);
    if (state === 'away') return;
    phone.once('data', () => {
      phone.write(Buffer.from([5, 0]));
      phone.once('data', () => {
        const hearth = hold(connect(hearthPort, '127.0.0.1'));
        phone.write(Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]));
        phone.pipe(hearth);
        hearth.on('close', () => phone.end());
        hearth.on('data', (bytes: Buffer) => {
          received += bytes.length;
          if (state === 'home') phone.write(bytes);
        });
      });
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    leave: become('away'),
    comeHome: become('home'),
    loseAnswers: () => void (state = 'deaf'),
    received: () => received,
    close() {
      become('away')();
      server.close();
    },
  };
}

export async function startPhones({
  url,
  certificate,
}: {
  url: string;
  certificate: string;
}): Promise<Phones> {
  const home = mkdtempSync(join(tmpdir(), 'hearth-phones-'));
  const store = join(home, '.pki', 'nssdb');
  mkdirSync(store, { recursive: true });
  execFileSync('certutil', ['-d', `sql:${store}`, '-N', '--empty-password']);
  execFileSync('certutil', ['-d', `sql:${store}`, '-A', '-a', '-n', 'Hearth', '-t', 'C,,'], {
    input: certificate,
  });
  const browser = await _electron.launch({
    args: [
      join(import.meta.dirname, 'phone-browser.js'),
      `--user-data-dir=${join(home, 'browser')}`,
      '--disable-gpu',
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
    env: { ...(process.env as Record<string, string>), HOME: home },
    colorScheme: null,
  });
  const networks: Network[] = [];

  async function open({
    language = 'en-GB',
    make = 'android',
  }: Parameters<Phones['open']>[0] = {}): Promise<Phone> {
    const network = await startNetwork(Number(new URL(url).port));
    networks.push(network);
    const opened = browser.waitForEvent('window');
    await browser.evaluate(
      async ({ app, BrowserWindow, session }, { partition, port, size }) => {
        await app.whenReady();
        const own = session.fromPartition(partition);
        own.setSpellCheckerLanguages([]);
        await own.setProxy({ proxyRules: `socks5://127.0.0.1:${port}`, proxyBypassRules: '<-loopback>' });
        const webPreferences = { session: own, backgroundThrottling: false, spellcheck: false };
        await new BrowserWindow({ ...size, frame: false, webPreferences }).loadURL('about:blank');
      },
      { partition: `persist:${randomUUID()}`, port: network.port, size: PHONE_SIZE },
    );
    const page = await opened;
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('Emulation.setDeviceMetricsOverride', {
      ...PHONE_SIZE,
      deviceScaleFactor: 2,
      mobile: true,
    });
    await cdp.send('Emulation.setTouchEmulationEnabled', { enabled: true });
    await cdp.send('Emulation.setUserAgentOverride', { userAgent: AGENTS[make], acceptLanguage: language });
    return {
      page,
      cdp,
      network,
      async pair(address, code) {
        await page.goto(address);
        await page.locator('[autocomplete=one-time-code]').fill(code);
        await page.keyboard.press('Enter');
        await page.locator('header .lucide-house').waitFor();
      },
      async screenshot(name) {
        const folder = process.env.HEARTH_SCREENSHOTS;
        if (!folder) return;
        for (const colorScheme of ['dark', 'light'] as const) {
          await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
          const { data } = await cdp.send('Page.captureScreenshot');
          writeFileSync(join(folder, `${name}-${colorScheme}.png`), data, 'base64');
        }
      },
    };
  }

  return {
    open,
    async close() {
      for (const network of networks) network.close();
      await browser.close();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
