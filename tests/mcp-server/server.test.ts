import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { installed } from '#main/config/index.ts';
import { ownFolder } from '#main/owner/index.ts';
import { testApi } from '#tests/support/api.ts';
import { homeWith, startCli } from '#tests/support/cli.ts';
import { tempFolder } from '#tests/support/core.ts';
import { never } from '#tests/support/model-server.ts';

const SOON = { timeout: 100_000 };
const ADD_CHORE = { name: 'chores_add', arguments: { chore: 'Bins' } };
const DELETE_CHORE = { name: 'chores_delete', arguments: { chore: 'Bins' } };

async function overHttp(rights = {}) {
  const api = await testApi();
  const { headers } = await api.client(rights);
  const mcp = new Client({ name: 'test', version: '1' });
  await mcp.connect(
    new StreamableHTTPClientTransport(new URL('/mcp', api.url), { requestInit: { headers } }),
  );
  onTestFinished(() => mcp.close());
  return { ...api, mcp };
}

test('the household’s tools are offered with true annotations, and no others can be called', async () => {
  const { mcp } = await overHttp({ canApprove: true });
  const { tools } = await mcp.listTools();
  const hints = Object.fromEntries(tools.map(({ name, annotations }) => [name, annotations]));
  expect(new Set(tools.map(({ name }) => name.split('_')[0]))).toEqual(
    new Set(['shopping', 'pantry', 'calendar', 'chores', 'recipes', 'menu', 'assistant']),
  );
  expect(hints).toMatchObject({
    shopping_list: { readOnlyHint: true, destructiveHint: false, openWorldHint: false },
    shopping_add: { readOnlyHint: false, destructiveHint: false, idempotentHint: false },
    shopping_clear: { readOnlyHint: false, destructiveHint: true },
    recipes_delete: { readOnlyHint: false, destructiveHint: true },
    recipes_import: { readOnlyHint: false, openWorldHint: true },
  });

  await mcp.callTool({ name: 'shopping_add', arguments: { items: ['2 l milk'] } });
  expect((await mcp.callTool({ name: 'shopping_list' })).structuredContent).toMatchObject({
    items: [{ name: 'milk', quantity: 2 }],
  });
  expect(await mcp.callTool(ADD_CHORE)).toMatchObject({ isError: false });
  for (const [call, cause] of [
    [{ name: 'files_read', arguments: { path: 'old.txt' } }, 'among those granted'],
    [{ name: 'assistant_ask', arguments: { message: '@files read old.txt' } }, 'not been granted'],
    [{ name: 'shopping_add', arguments: {} }, 'not valid'],
    [DELETE_CHORE, 'cannot give it'],
  ] as const) {
    expect(await mcp.callTool(call)).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining(cause) }],
    });
  }
});

test('asking an agent reports progress, and cancelling stops it', async () => {
  const { model, mcp } = await overHttp();
  const ask = { name: 'assistant_ask', arguments: { agentId: 'chat', message: 'hello' } };
  const onprogress = vi.fn();
  model.reply({ text: 'Good morning.' }, { wait: never });
  expect((await mcp.callTool(ask, undefined, { onprogress })).content).toEqual([
    { type: 'text', text: 'Good morning.' },
  ]);
  expect(onprogress).toHaveBeenCalled();

  const cancel = new AbortController();
  const asking = mcp.callTool(ask, undefined, cancel);
  await expect.poll(() => model.requests, SOON).toHaveLength(2);
  cancel.abort();
  await expect(asking).rejects.toThrow();
  await expect.poll(() => model.requests[1].closed, SOON).toBe(true);
});

test('on stdio it skips bad lines, leaves the folder free, and follows the app as it starts and quits', async () => {
  const home = homeWith({});
  const { child, output, ended } = startCli(home, ['mcp']);
  let lastId = 0;
  function send(method: string, params: object) {
    const id = ++lastId;
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`);
    const replies = () =>
      output.stdout
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line));
    return vi.waitUntil(() => replies().find((reply) => reply.id === id)?.result, SOON);
  }
  child.stdin.write('not json\n{"not":"mcp"}\n');
  await send('initialize', {
    protocolVersion: '2025-11-25',
    capabilities: {},
    clientInfo: { name: 'test', version: '1' },
  });
  const together = await Promise.all([send('tools/call', ADD_CHORE), send('tools/list', {})]);
  expect(together).toMatchObject([{ isError: false }, { tools: expect.any(Array) }]);
  expect(await send('tools/call', DELETE_CHORE)).toMatchObject({ isError: true });

  const approver = vi.fn(async () => 'allow' as const);
  const app = await ownFolder(home, { approver });
  expect(await send('tools/call', DELETE_CHORE).finally(app.close)).toMatchObject({ isError: false });
  expect(approver.mock.calls).toMatchObject([[{ asker: 'An MCP client', canRemember: false }, {}]]);

  const last = send('tools/call', ADD_CHORE);
  child.stdin.end();
  expect(await last).toMatchObject({ isError: false });
  expect(await ended).toMatchObject({ code: 0, stderr: expect.stringMatching(/^Skipped .*\nSkipped .*\n$/) });
}, 300_000);

test('the official conformance suite passes, but for what is listed as not offered', async () => {
  const { url, client } = await testApi();
  const { headers } = await client();
  // The suite cannot send a token, so this adds one and changes nothing else.
  const relay = createServer((request, response) => {
    const options = { method: request.method, headers: { ...request.headers, ...headers } };
    const onward = forward(`${url}/mcp`, options, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => relay.close().closeAllConnections());

  const { stdout } = await promisify(execFile)(
    process.execPath,
    [
      installed('node_modules/@modelcontextprotocol/conformance/dist/index.js'),
      ...['server', '--url', `http://127.0.0.1:${(relay.address() as AddressInfo).port}/mcp`],
      ...['--expected-failures', join(import.meta.dirname, 'not-offered.yml')],
    ],
    { cwd: tempFolder() },
  ).catch((error) => Promise.reject(new Error(error.stdout.slice(-4000), { cause: error })));
  for (const scenario of ['server-initialize', 'ping', 'tools-list', 'dns-rebinding-protection'])
    expect(stdout).toMatch(new RegExp(`✓ ${scenario}: [1-9]\\d* passed, 0 failed`));
}, 300_000);
