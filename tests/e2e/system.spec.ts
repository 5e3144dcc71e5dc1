import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { page as recipePage, SOUP } from '#tests/household/importing/samples.ts';
import { expect, test } from '#tests/support/app.ts';
import { button } from '#tests/support/chat.ts';

async function portOf(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return (server.address() as AddressInfo).port;
}

test('a notification that the system does not show waits in the window', async ({ launch }) => {
  const app = await launch({ config: {} });
  const { page, electron, window } = app;
  const notices = page.getByRole('region', { name: 'Notifications' }).getByRole('status');
  async function remind(text: string): Promise<void> {
    const action = { kind: 'notify' as const, text, digests: [] };
    const trigger = { kind: 'event', event: 'choreDone' } as const;
    const id = await app.call('automation.save', { name: 'Reminder', trigger, action });
    await app.call('automation.run', { id });
  }

  // As macOS does for an app that is not signed.
  await electron.evaluate(({ Notification }) => {
    Notification.isSupported = () => true;
    Notification.prototype.show = function () {
      setImmediate(() => this.emit('failed', {}, 'not signed'));
    };
  });
  await window.evaluate((main) => main.hide());
  await remind('Call the <b>bank</b>');
  await expect.poll(() => window.evaluate((main) => main.isVisible())).toBe(true);
  await electron.evaluate(({ Notification }) => void (Notification.isSupported = () => false));
  await remind('Check the oven');
  await page.reload();
  await expect(notices).toHaveText([/Check the oven/, /Call the <b>bank<\/b>/]);
  await app.screenshot('notices', { theme: 'light' });
  await app.screenshot('notices', { theme: 'dark' });

  await button(notices.first(), 'Dismiss').click();
  await expect(notices).toHaveText([/bank/]);
  await button(notices, 'Open').click();
  await expect(page.getByRole('heading', { name: 'Automations' })).toBeVisible();
  await expect(notices).toHaveCount(0);
});

test('the system’s proxy and its certificates are used', async ({ launch, newFolder }) => {
  test.skip(process.platform !== 'linux', 'Only there can a test name the system’s certificates.');
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(newFolder(), name));
  const subject = ['-subj', '/CN=Test', '-addext', 'subjectAltName=IP:127.0.0.1'];
  execFileSync(
    'openssl',
    ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', cert, ...subject],
    { stdio: 'ignore' },
  );
  const serving = (name: string) => (_, response) => response.end(recipePage({ ...SOUP, name }));
  const secure = createSecureServer({ key: readFileSync(key), cert: readFileSync(cert) }, serving('Direct'));
  const proxy = createServer(serving('Proxied')).on('connect', (_, socket) => {
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    proxy.emit('connection', socket);
  });
  const unset = { http_proxy: '', https_proxy: '', HTTP_PROXY: '', HTTPS_PROXY: '', NODE_EXTRA_CA_CERTS: '' };
  // Chromium takes this flag in place of the system's setting.
  const flags = [`--proxy-server=127.0.0.1:${await portOf(proxy)}`];
  const app = await launch({ config: {}, flags, env: { ...unset, SSL_CERT_FILE: cert } });

  const sources = [
    { url: 'http://recipes.invalid/soup' },
    { url: `https://127.0.0.1:${await portOf(secure)}/` },
  ];
  const imported = await app.call('importing.run', { id: crypto.randomUUID(), sources, dryRun: true });
  expect(imported.sources).toMatchObject([
    { recipes: [{ title: 'Proxied' }] },
    { recipes: [{ title: 'Direct' }] },
  ]);
});
