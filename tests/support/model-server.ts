import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';

/** One scripted reply. Its parts are sent in the order listed. */
export interface Scripted {
  /** Throws if the request is not the one expected. */
  check?: (request) => void;
  /** Fails with this HTTP status and `error`, instead of streaming. */
  status?: number;
  /** Sends nothing, not even headers, until this settles. */
  wait?: Promise<unknown>;
  thinking?: string | string[];
  /** A list is sent a piece at a time. */
  text?: string | string[];
  /** Milliseconds between pieces. */
  pause?: number;
  /** Native calls: `[['shopping_add', { items: ['milk'] }]]`. */
  calls?: [string, unknown][];
  /** An error line in the stream. */
  error?: string;
  /** `hang` keeps the socket open until the client leaves; `drop` ends without `done`. */
  end?: 'stop' | 'length' | 'hang' | 'drop';
}

export const never = new Promise(() => undefined);

const DEFAULT_MODELS = { scripted: { capabilities: ['completion', 'tools'] } };

/**
 * A stand-in Ollama that answers only what it was scripted to. `close` throws if it got a request
 * that it did not expect, or if a scripted reply was never asked for.
 */
export async function startModelServer(models: Record<string, object> = DEFAULT_MODELS, version = '0.24.0') {
  const script: Scripted[] = [];
  const failures = [];
  /** The body of each chat request, and whether its connection has closed. */
  const requests = [];

  /** Requests for one token, which only make a server read a prompt. They need no script. */
  const warmUps = [];

  async function chat(body, response) {
    if (body.options?.num_predict === 1) return warmUps.push(body) && response.end('{"done":true}\n');
    const seen = { ...body, closed: false };
    requests.push(seen);
    response.on('close', () => (seen.closed = true));
    const step = script.shift();
    if (!step) throw new Error(`Unexpected model request: ${JSON.stringify(body.messages.at(-1))}`);
    step.check?.(body);
    await step.wait;
    const send = (line) => response.write(`${JSON.stringify(line)}\n`);
    const say = (message) => send({ message: { role: 'assistant', content: '', ...message }, done: false });
    response.writeHead(step.status ?? 200, {
      'content-type': step.status ? 'application/json' : 'application/x-ndjson',
    });
    for (const [field, pieces] of [
      ['thinking', step.thinking],
      ['content', step.text],
    ]) {
      for (const piece of [pieces ?? []].flat()) {
        if (seen.closed) return;
        say({ [field as string]: piece });
        if (step.pause) await delay(step.pause);
      }
    }
    if (step.calls)
      say({ tool_calls: step.calls.map(([name, args]) => ({ function: { name, arguments: args } })) });
    if (step.error) send({ error: step.error });
    if (step.end === 'hang') return response.flushHeaders();
    if (!step.error && step.end !== 'drop') {
      send({ done: true, done_reason: step.end ?? 'stop', prompt_eval_count: 42, eval_count: 7 });
    }
    response.end();
  }

  const server = createServer(async (request, response) => {
    const answer = (status, value) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));
    try {
      const body = request.method === 'POST' ? ((await json(request)) as { model: string }) : undefined;
      if (request.url === '/api/version') return answer(200, { version });
      if (request.url === '/api/tags') {
        return answer(200, { models: Object.keys(models).map((name) => ({ name, model: name, size: 1e9 })) });
      }
      if (body && !models[body.model]) return answer(404, { error: `model '${body.model}' not found` });
      if (request.url === '/api/show') return answer(200, models[body.model]);
      if (request.url === '/api/chat') return await chat(body, response);
      answer(404, { error: 'no such route' });
    } catch (error) {
      failures.push(error);
      answer(500, { error: String(error) });
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as { port: number }).port}`;

  return {
    url,
    requests,
    warmUps,
    /** Queues the replies to the next chat requests. */
    reply: (...steps: Scripted[]) => void script.push(...steps),
    /** Settings whose `strong` profile is this server's first model, which then takes every request. */
    settings: (profile = {}) => ({
      router: { instant: false },
      endpoints: { local: { provider: 'ollama', url } },
      models: { strong: { endpoint: 'local', model: Object.keys(models)[0], ...profile } },
    }),
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
      if (failures.length > 0) throw failures[0];
      if (script.length > 0) throw new Error(`${script.length} scripted replies were never asked for`);
    },
  };
}
