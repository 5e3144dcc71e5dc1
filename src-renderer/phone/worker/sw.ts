// Serves the app from the phone itself. It never answers for Hearth's data, which the page keeps.
import { PHOTO_CACHE } from '../../platform/phone/caches.ts';

interface WorkerEvent {
  request: Request;
  waitUntil: (work: Promise<unknown>) => void;
  respondWith: (response: Promise<Response>) => void;
}

/** TypeScript's own types for a worker cannot be loaded beside those for a page. */
declare const self: {
  addEventListener: (type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void) => void;
  skipWaiting: () => Promise<void>;
  clients: { claim: () => Promise<void> };
};
/** Filled in by the build: the files that work away from home, and each language's texts. */
declare const BUILT: { version: string; files: string[]; texts: Partial<Record<string, string[]>> };

const { version, files, texts } = BUILT;

async function install(): Promise<void> {
  const language = new URLSearchParams(location.search).get('language') ?? '';
  await (await caches.open(version)).addAll([...files, ...(texts[language] ?? [])]);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name !== version && name !== PHOTO_CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function keptOrFetched(name: string, address: string, options?: RequestInit): Promise<Response> {
  const cache = await caches.open(name);
  const kept = await cache.match(address, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(address, options);
  if (response.ok) await cache.put(address, response.clone());
  return response;
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { pathname, href } = new URL(event.request.url);
  if (files.includes(pathname) || pathname.startsWith('/assets/'))
    event.respondWith(keptOrFetched(version, pathname));
  // Past the browser's own cache, which a revoked phone could not clear.
  else if (pathname.startsWith('/photos/'))
    event.respondWith(keptOrFetched(PHOTO_CACHE, href, { cache: 'no-store' }));
});
