import { expect, test, vi } from 'vitest';
import { send } from '#main/net/transport.ts';
import { testCore } from '#tests/support/core.ts';

// The internet is a stand-in, so nothing here is looked up or connected to.
vi.mock('node:dns/promises', () => ({ lookup: () => Promise.resolve([]) }));
vi.mock('#main/net/transport.ts', () => ({
  send: vi.fn(() => Promise.resolve(new Response(null, { status: 503 }))),
}));

test('a calendar on another machine needs consent and https, and its requests are on record', async () => {
  const calendars = {
    unasked: { url: 'https://dav.invalid/a/' },
    plain: { url: 'http://dav.invalid/b/', allowRemote: true },
    allowed: { url: 'https://dav.invalid/c/', allowRemote: true },
  };
  const { call } = testCore({ settings: { calendars } });
  expect((await call('sync.run', {})).map(({ problem }) => problem)).toEqual(
    ['allowRemote', 'unencrypted', 'error 503'].map((cause) => expect.stringContaining(cause)),
  );
  expect(vi.mocked(send).mock.calls.map(([url]) => url.href)).toEqual([calendars.allowed.url]);
  expect(await call('privacy.departures', {})).toMatchObject([
    { host: 'dav.invalid', purpose: 'sync', status: 503 },
  ]);
});
