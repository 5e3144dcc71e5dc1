/** The only file of the server that knows the MCP library. Load it on first use. */
import { randomUUID } from 'node:crypto';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import {
  CallToolRequestSchema,
  CancelledNotificationSchema,
  isJSONRPCRequest,
  ListToolsRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import { messageOf } from '#shared/errors.ts';
import { t } from '#shared/text.ts';
import manifest from '../../package.json' with { type: 'json' };
import { callOffer, listOffers, type Visit } from './offers.ts';

/** Gives a request its way to the core, for as long as `work` takes. */
export type Admit = <Result>(signal: AbortSignal, work: (visit: Visit) => Promise<Result>) => Promise<Result>;

const INSTRUCTIONS =
  'A household’s shopping lists, calendar, chores, recipes and menu. Pass names and dates as people say them. ' +
  'Deleting needs the user’s approval in the Hearth app.';
const SESSION_HEADER = 'mcp-session-id';
const structured = z.record(z.string(), z.unknown());

function createServer(admit: Admit): McpServer {
  const mcp = new McpServer(
    { name: 'hearth', title: manifest.productName, version: manifest.version },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS },
  );
  mcp.server.setRequestHandler(ListToolsRequestSchema, async (_, { signal }) => ({
    tools: await admit(signal, listOffers),
  }));
  mcp.server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    const progressToken = params._meta?.progressToken;
    let steps = 0;
    function progress(): void {
      if (progressToken === undefined) return;
      const news = {
        method: 'notifications/progress' as const,
        params: { progressToken, progress: ++steps },
      };
      // A client that cannot be told has gone, which stops the run.
      sendNotification(news).catch(() => undefined);
    }
    const { ok, text, data } = await admit(signal, (visit) =>
      callOffer(visit, params.name, params.arguments ?? {}, progress),
    ).catch((error: unknown) => ({ ok: false, text: messageOf(error), data: null }));
    return {
      isError: !ok,
      content: [{ type: 'text', text }],
      structuredContent: structured.safeParse(data).data,
    };
  });
  return mcp;
}

/** Serves one client on standard input and output. Gives the function that ends it, and stops its calls. */
export async function serveStdio(admit: Admit, log: (line: string) => void): Promise<() => Promise<void>> {
  const mcp = createServer(admit);
  mcp.server.onerror = (error) =>
    log(
      error instanceof z.core.$ZodError
        ? t('access.mcp.notMessage')
        : t('access.mcp.skipped', { cause: error.message }),
    );
  await mcp.connect(new StdioServerTransport());
  return () => mcp.close();
}

/** How to end each call that is under way over HTTP, by its caller, session and id. */
const cancels = new Map<string, () => void>();

/**
 * Answers one request of Streamable HTTP. Nothing is kept between requests: the session's id serves only to match a
 * cancellation with its call.
 */
export async function serveHttp(
  { line, signal }: Visit,
  caller: string,
  request: Request,
  body: unknown,
): Promise<Response> {
  const session = request.headers.get(SESSION_HEADER) ?? randomUUID();
  const keyOf = (id: unknown): string => JSON.stringify([caller, session, id]);
  const cancelled = CancelledNotificationSchema.safeParse(body).data;
  if (cancelled) cancels.get(keyOf(cancelled.params.requestId))?.();

  const mcp = createServer((own, work) => work({ line, signal: AbortSignal.any([own, signal]) }));
  const key = isJSONRPCRequest(body) ? keyOf(body.id) : undefined;
  function end(): void {
    if (key) cancels.delete(key);
    void mcp.close();
  }
  signal.throwIfAborted();
  signal.addEventListener('abort', end);
  if (key) cancels.set(key, end);
  const transport = new WebStandardStreamableHTTPServerTransport();
  await mcp.connect(transport);
  const response = await transport.handleRequest(request, { parsedBody: body });
  response.headers.set(SESSION_HEADER, session);
  return response;
}
