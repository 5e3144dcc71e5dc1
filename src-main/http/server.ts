import { once } from 'node:events';
import { createServer } from 'node:http';
import { isDeepStrictEqual } from 'node:util';
import { Hono, type Handler } from 'hono';
import type { Link } from '#main/core.ts';
import { guest } from '#shared/callers.ts';
import type { Bearer } from '#shared/commands/access.ts';
import { HearthError, messageOf } from '#shared/errors.ts';
import { parseInput } from '#shared/validate.ts';
import { isForeign, listen, listenerOf, readJson, whenOver, type Env, type Visit } from './app.ts';
import { openApiOf } from './openapi.ts';
import { MAX_BODY_MEGABYTES, type Exchange, type OpenRun, type Route } from './route.ts';
import { routes } from './routes.ts';
import { statusOf } from './statuses.ts';

export interface Api {
  url: string;
  /** Drops every connection, which stops their runs. */
  close: () => Promise<void>;
}

const MCP_PATH = '/mcp';
const LOOPBACK = ['127.0.0.1', 'localhost', '[::1]'];

/** Drops a request that is under way when its token is revoked, or its rights change. */
function dropOnChange(link: Link, token: string, bearer: Bearer, { env: { outgoing } }: Visit): void {
  const rights = (of: Bearer | null): unknown => [of?.canApprove, of?.reach.granted];
  const unsubscribe = link.subscribe((news) => {
    if (news.type !== 'changed' || !news.topics.includes('access')) return;
    void link.call('access.identify', { token }).then(
      (now) => isDeepStrictEqual(rights(now), rights(bearer)) || outgoing.destroy(),
      () => outgoing.destroy(),
    );
  });
  outgoing.on('close', unsubscribe);
}

async function answerMcp({ visit, line, signal, caller }: Exchange): Promise<Response> {
  const { serveHttp } = await import('#main/mcp-server/protocol.ts');
  return serveHttp({ line, signal }, caller, visit.req.raw, await readJson(visit, MAX_BODY_MEGABYTES));
}

async function answerRoute(route: Route, exchange: Exchange): Promise<Response> {
  const { visit } = exchange;
  const sent = route.body && (await readJson(visit, MAX_BODY_MEGABYTES));
  const result = await route.handle(
    exchange,
    route.body && parseInput(route.body, sent, 'access.http.badBody', visit.req.path),
  );
  return result instanceof Response ? result : visit.json(result);
}

function createApi(link: Link): Hono<Env> {
  const runs = new Map<string, OpenRun>();

  async function admit(visit: Visit): Promise<Exchange> {
    const signal = whenOver(visit);
    const [, token = ''] = /^Bearer +(\S+)$/i.exec(visit.req.header('authorization') ?? '') ?? [];
    const bearer = await link.call('access.identify', { token });
    if (!bearer) throw new HearthError('access.http.noToken');
    const { householdId, canApprove, reach } = bearer;
    if ((visit.req.param('householdId') ?? householdId) !== householdId)
      throw new HearthError('access.http.otherHousehold');
    signal.throwIfAborted();
    dropOnChange(link, token, bearer, visit);
    // An MCP client can never approve, whatever its token may.
    const line = link.as(guest('program', reach, canApprove && visit.req.path !== MCP_PATH));
    return { line, caller: reach.caller, canApprove, runs, visit, signal };
  }

  function only(method: Route['method'], answer: (exchange: Exchange) => Promise<Response>): Handler<Env> {
    return async (visit) => {
      const exchange = await admit(visit);
      if (visit.req.method === method) return answer(exchange);
      visit.header('allow', method);
      throw new HearthError('access.http.wrongMethod', { method });
    };
  }

  const app = new Hono<Env>();
  app.use((visit, next) => {
    visit.header('cache-control', 'no-store');
    visit.header('x-content-type-options', 'nosniff');
    if (isForeign(visit, LOOPBACK)) throw new HearthError('access.http.foreign');
    return next();
  });
  app.get('/api/openapi.json', (visit) => visit.json(openApiOf(routes)));
  app.all(MCP_PATH, only('POST', answerMcp));
  for (const route of routes)
    app.all(
      route.path.replace(/\{(\w+)\}/g, ':$1'),
      only(route.method, (exchange) => answerRoute(route, exchange)),
    );
  app.all('*', async (visit) => {
    await admit(visit);
    throw new HearthError('access.http.noRoute');
  });
  app.onError((error, visit) => {
    const status = statusOf(error);
    if (status === 401) visit.header('www-authenticate', 'Bearer');
    return visit.json({ error: messageOf(error) }, status);
  });
  return app;
}

/** Serves the HTTP API, and MCP at `/mcp`, to this computer alone. Port 0 picks a free one. */
export async function startApi(link: Link, port: number): Promise<Api> {
  const server = createServer(listenerOf(createApi(link)));
  return {
    url: `http://127.0.0.1:${await listen(server, port, '127.0.0.1')}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
