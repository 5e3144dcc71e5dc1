import { expect, test, vi } from 'vitest';
import { send } from '#main/net/transport.ts';
import { testCore } from '../support/core.ts';
import { statusOf } from './support.ts';

// The internet is an outside service: no name is looked up, and no request leaves this test.
vi.mock('node:dns/promises', () => ({ lookup: async () => [] }));
vi.mock('#main/net/transport.ts', () => ({ send: vi.fn(async () => new Response('', { status: 401 })) }));

test('localOnly keeps Hearth from a server on another machine, until it has allowRemote', async () => {
  const core = testCore({ settings: { mcpServers: { far: { url: 'https://far.invalid/mcp' } } } });
  expect((await statusOf(core, 'far', true)).problem).toMatch(/“far” failed.*localOnly.*allowRemote/);
  await expect(core.call('mcp.signIn', { name: 'far' })).rejects.toThrow(/localOnly/);
  expect(send).not.toHaveBeenCalled();
  await core.call('settings.set', { changes: [{ path: ['mcpServers', 'far', 'allowRemote'], value: true }] });
  expect(await statusOf(core, 'far', true)).toMatchObject({ remote: true, state: 'signIn' });
  expect(send).toHaveBeenCalledWith(
    new URL('https://far.invalid/mcp'),
    expect.anything(),
    'public',
    undefined,
  );
});
