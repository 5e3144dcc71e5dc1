import { generateKeyPairSync } from 'node:crypto';
import type { SecureContextOptions } from 'node:tls';
import { Hono } from 'hono';
import type { Core } from '#main/core.ts';
import { addressesFor, isOnThisComputer } from '#main/phones/index.ts';
import { logError } from '#main/storage/log.ts';
import { HearthError, messageOf } from '#shared/errors.ts';
import { failureOf } from '#shared/phones/routes.ts';
import type { Settings } from '#shared/settings.ts';
import { t } from '#shared/text.ts';
import { isForeign, listenerOf, type Env } from '../app.ts';
import { statusOf } from '../statuses.ts';
import { pages } from './pages.ts';
import { phoneRoutes } from './routes.ts';
import { listenAtHome } from './sockets.ts';
import { openVisitors, type Visitors } from './visitors.ts';

interface Leaf {
  hostname: string;
  addresses: string[];
  madeAt: number;
  credentials: SecureContextOptions;
}

const CHECK_MILLISECONDS = 15_000;
const RENEW_MILLISECONDS = 86_400_000;

/** A page loads its own files and talks to this door alone. Styles may be inline, as the menus and dialogs need. */
const POLICY = [
  "default-src 'none'",
  ...['script', 'font', 'connect', 'manifest', 'worker'].map((kind) => `${kind}-src 'self'`),
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  ...['base-uri', 'form-action', 'frame-ancestors'].map((directive) => `${directive} 'none'`),
].join('; ');

/** Its key is only ever in memory. */
async function makeLeaf(core: Core): Promise<Leaf> {
  const { publicKey, privateKey: key } = generateKeyPairSync('ec', {
    namedCurve: 'P-256',
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  });
  const { certificate: cert, ...hosts } = await core.call('phones.certify', { publicKey });
  return { ...hosts, madeAt: Date.now(), credentials: { key, cert } };
}

function createApp(core: Core, visitors: Visitors, leaf: () => Leaf, folder?: string): Hono<Env> {
  const app = new Hono<Env>();
  app
    .use((visit, next) => {
      visit.header('cache-control', 'no-store');
      visit.header('content-security-policy', POLICY);
      visit.header('cross-origin-resource-policy', 'same-origin');
      visit.header('referrer-policy', 'same-origin');
      visit.header('x-content-type-options', 'nosniff');
      if (isForeign(visit, [leaf().hostname, ...leaf().addresses]))
        throw new HearthError('access.phones.foreign');
      return next();
    })
    .route('/', phoneRoutes(core, visitors))
    .route('/', pages(core, folder))
    .notFound((visit) => visit.json(failureOf(new HearthError('access.phones.noPage')), 404))
    .onError((error, visit) => visit.json(failureOf(error), statusOf(error)));
  return app;
}

/** Serves phones, with the app that is built in `folder`. Gives the function that ends it, and stops their runs. */
export async function openPhonesDoor(
  core: Core,
  settings: Settings['phones'],
  folder?: string,
): Promise<() => Promise<void>> {
  const { address } = settings;
  const naming = isOnThisComputer(address) ? undefined : await import('./announce.ts');
  let leaf = await makeLeaf(core);
  const visitors = openVisitors(core);
  const listener = listenerOf(createApp(core, visitors, () => leaf, folder));
  const where = { port: settings.port, address: address === 'auto' ? '0.0.0.0' : address };
  const { port, renew, close } = await listenAtHome(listener, leaf.credentials, where).catch(
    (error: unknown) => {
      visitors.close();
      throw error;
    },
  );
  const report = (problem: string | null): Promise<void> => core.call('phones.listening', { port, problem });
  await report(null);
  const silence = naming?.announce(
    leaf.hostname,
    { port, address },
    (error) => void report(t('access.phones.unannounced', { cause: messageOf(error) })),
  );

  /** A leaf is made anew each day, and whenever this computer has other addresses. */
  async function keepLeaf(): Promise<void> {
    const isFresh = Math.abs(Date.now() - leaf.madeAt) < RENEW_MILLISECONDS;
    if (isFresh && addressesFor(settings).join() === leaf.addresses.join()) return;
    leaf = await makeLeaf(core);
    renew(leaf.credentials);
    await report(null);
  }
  const timer = setInterval(
    () => void keepLeaf().catch((error: unknown) => logError('phones', error)),
    CHECK_MILLISECONDS,
  );

  return async () => {
    clearInterval(timer);
    visitors.close();
    await Promise.all([close(), silence?.()]);
  };
}
