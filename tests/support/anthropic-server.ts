import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { demand, fragments, startStandIn, type Reply, type StandInOptions } from './stand-in.ts';

interface Options extends StandInOptions {
  /** The ids that `/v1/models` lists, one to a page. With null it answers nothing but chat requests. */
  models?: string[] | null;
}

const NAME = /^[\w-]{1,64}$/;
const ERROR_TYPES = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  403: 'permission_error',
  404: 'not_found_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};

const isThinking = ({ type }) => type === 'thinking' || type === 'redacted_thinking';
const errorBody = (status, message) => ({
  type: 'error',
  error: { type: ERROR_TYPES[status] ?? 'api_error', message },
});

function listed(id: string) {
  const yes = { supported: true };
  const capabilities = { image_input: yes, thinking: { ...yes, types: { adaptive: yes } } };
  return { type: 'model', id, lifecycle: 'active', max_input_tokens: 1_000_000, capabilities };
}

function checkSchema(schema) {
  JSON.stringify(schema, (key, value) => {
    demand(
      value?.type !== 'object' || value.additionalProperties === false,
      'additionalProperties must be false',
    );
    demand(!/^(minimum|maximum|maxItems|minLength|maxLength)$/.test(key), `${key} is not supported`);
    return value;
  });
}

/** A stand-in for Anthropic's API, with the rules of its newest models. */
export async function startAnthropicServer(options: Options = {}) {
  const { models = ['claude-scripted'] } = options;
  /** By the id of each call: the thinking that came with it, and all that this thinking is bound to. */
  const issued = new Map<string, { thinking: object[]; prefix: unknown }>();
  const prefixOf = ({ system, tools, messages }, length) => [system, tools, messages.slice(0, length)];

  function checkThinking(body, headers, at) {
    const { content } = body.messages[at];
    const original = issued.get(content.find(({ type }) => type === 'tool_use')?.id);
    const thinking = content.filter(isThinking);
    demand(
      isDeepStrictEqual(thinking, original?.thinking ?? []),
      'Thinking blocks must be returned unchanged',
    );
    if (thinking.length === 0) return;
    demand(isThinking(content[0]), 'Thinking blocks must keep their place');
    const drops = body.thinking?.block_binding?.prefix_mismatch_behavior === 'drop_block';
    demand(
      !drops || headers['anthropic-beta'] === 'thinking-binding-controls-2026-08-01',
      'Unknown block_binding',
    );
    demand(
      drops || isDeepStrictEqual(prefixOf(body, at), original.prefix),
      'Thinking is bound to another prefix',
    );
  }

  function validate(body, headers) {
    demand(headers['anthropic-version'], 'anthropic-version is required');
    demand(!models || models.includes(body.model), `model: ${body.model}`, 404);
    demand(body.stream === true, 'This stand-in only streams');
    demand(Number.isInteger(body.max_tokens), 'max_tokens is required');
    for (const gone of ['temperature', 'top_p', 'top_k', 'seed'])
      demand(!(gone in body), `${gone} is not supported`);
    demand(!body.thinking || body.thinking.type === 'adaptive', 'Only adaptive thinking is supported');
    demand(!['any', 'tool'].includes(body.tool_choice?.type), 'A forced tool_choice is not supported');
    demand(body.messages[0].role === 'user', 'The first message must be the user’s');
    demand(body.messages.at(-1).role === 'user', 'Prefill is not supported');
    checkSchema(body.output_config?.format?.schema);
    for (const { name, input_schema: schema } of body.tools ?? []) {
      demand(NAME.test(name) && schema.type === 'object', 'Invalid tool');
    }
    let unanswered = [];
    for (const [at, { role, content }] of body.messages.entries()) {
      demand(['user', 'assistant'].includes(role) && content.length > 0, 'Invalid or empty message');
      const answered = content.slice(0, unanswered.length).map((block) => block.tool_use_id);
      demand(
        isDeepStrictEqual(answered.sort(), unanswered.sort()),
        'Each tool_use needs its tool_result next',
      );
      demand(
        content.slice(unanswered.length).every(({ type }) => type !== 'tool_result'),
        'Unexpected tool_result',
      );
      unanswered = content.filter(({ type }) => type === 'tool_use').map(({ id }) => id);
      for (const { type, text, id, name, input, source } of content) {
        if (type === 'text') demand(text.trim(), 'Text blocks must not be blank');
        if (type === 'image') demand(/^image\/(jpeg|png|gif|webp)$/.test(source.media_type), 'Invalid image');
        if (type === 'tool_use')
          demand(NAME.test(id) && NAME.test(name) && input?.constructor === Object, 'Invalid tool_use');
      }
      if (role === 'assistant') checkThinking(body, headers, at);
    }
  }

  function* events(reply: Reply, body): Iterable<[string, unknown]> {
    const event = (type, more = {}): [string, unknown] => [type, { type, ...more }];
    let index = 0;
    function* block(start, deltas) {
      yield event('content_block_start', { index, content_block: start });
      for (const delta of deltas) yield event('content_block_delta', { index, delta });
      yield event('content_block_stop', { index: index++ });
    }
    const usage = {
      input_tokens: 10,
      cache_read_input_tokens: 30,
      cache_creation_input_tokens: 2,
      output_tokens: 1,
    };
    const message = {
      id: 'msg_1',
      type: 'message',
      role: 'assistant',
      model: body.model,
      content: [],
      usage,
    };
    yield event('message_start', { message: { ...message, stop_reason: null } });

    const thinking = [];
    if (reply.thinking !== undefined) {
      const [pieces, signature] = [[reply.thinking].flat(), randomUUID()];
      thinking.push({ type: 'thinking', thinking: pieces.join(''), signature });
      thinking.push({ type: 'redacted_thinking', data: randomUUID() });
      yield* block({ type: 'thinking', thinking: '', signature: '' }, [
        ...pieces.map((text) => ({ type: 'thinking_delta', thinking: text })),
        { type: 'signature_delta', signature },
      ]);
      yield* block(thinking[1], []);
    }
    const words = [reply.text ?? []].flat().map((text) => ({ type: 'text_delta', text }));
    if (words.length > 0) yield* block({ type: 'text', text: '' }, words);
    for (const [name, args] of reply.calls ?? []) {
      const id = `toolu_${randomUUID()}`;
      issued.set(id, { thinking, prefix: prefixOf(body, Infinity) });
      const parts = fragments(args).map((part) => ({ type: 'input_json_delta', partial_json: part }));
      yield* block({ type: 'tool_use', id, name, input: {} }, parts);
    }
    if (reply.error) return yield ['error', errorBody(500, reply.error)];
    if (reply.end === 'hang' || reply.end === 'drop') return;
    const reason =
      { length: 'max_tokens', refusal: 'refusal' }[reply.end] ?? (reply.calls ? 'tool_use' : 'end_turn');
    yield event('message_delta', { delta: { stop_reason: reason }, usage: { output_tokens: 7 } });
    yield event('message_stop');
  }

  function route({ pathname, searchParams }: URL) {
    if (!models) return undefined;
    if (pathname !== '/v1/models')
      return models.map(listed).find(({ id }) => pathname === `/v1/models/${id}`);
    const id = models[models.indexOf(searchParams.get('after_id')) + 1];
    return { data: [listed(id)], has_more: id !== models.at(-1), first_id: id, last_id: id };
  }

  const keyOf = (headers) => headers['x-api-key'];
  const server = await startStandIn(
    { chatPath: '/v1/messages', keyOf, errorBody, route, validate, events },
    options,
  );
  return {
    ...server,
    url: server.origin,
    /** Settings whose `strong` profile is this server's first model. It counts as cloud, so they allow that. */
    settings: (profile = {}, endpoint = {}) => ({
      router: { instant: false },
      localOnly: false,
      endpoints: { claude: { provider: 'anthropic', url: server.origin, ...endpoint } },
      models: { strong: { endpoint: 'claude', model: models?.[0] ?? 'claude-scripted', ...profile } },
    }),
  };
}
