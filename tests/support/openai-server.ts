import { demand, fragments, startStandIn, type Reply, type StandInOptions } from './stand-in.ts';

interface Options extends StandInOptions {
  /** Entries of `/v1/models`. With null it answers nothing but chat requests. */
  models?: { id: string; [more: string]: unknown }[] | null;
  /** `reasoning` has the rules of OpenAI's o-series, `gpt-5.6` of its later models, and `deepseek` of DeepSeek. */
  flavour?: 'plain' | 'reasoning' | 'gpt-5.6' | 'deepseek';
  /** Further paths and their answers, such as llama.cpp's `/props`. */
  routes?: Record<string, unknown>;
}

const NAME = /^[\w-]{1,64}$/;

/** A stand-in OpenAI-compatible server, which refuses what real ones refuse. */
export async function startOpenAiServer(options: Options = {}) {
  const { models = [{ id: 'scripted' }], flavour = 'plain', routes = {} } = options;
  const reasoningByCall = new Map<string, string>();
  let callCount = 0;

  function validate(body) {
    demand(
      !models || models.some(({ id }) => id === body.model),
      `The model ${body.model} does not exist`,
      404,
    );
    demand(body.stream === true, 'This stand-in only streams');
    demand(body.tools?.length !== 0, "Invalid 'tools': empty array");
    for (const tool of body.tools ?? []) demand(NAME.test(tool.function.name), 'Invalid function name');
    let unanswered = [];
    for (const [at, message] of body.messages.entries()) {
      if (message.role === 'tool') {
        demand(unanswered.includes(message.tool_call_id), 'A tool message must answer a preceding call');
        unanswered = unanswered.filter((id) => id !== message.tool_call_id);
        continue;
      }
      demand(unanswered.length === 0, 'Tool calls must be followed by tool messages');
      demand(message.role !== 'user' || body.messages[at - 1]?.role !== 'user', 'Roles must alternate');
      unanswered = (message.tool_calls ?? []).map(({ id }) => id);
      for (const { id, function: call } of message.tool_calls ?? []) {
        demand(id.length <= 40 && NAME.test(call.name), 'Invalid tool call');
        demand(typeof call.arguments === 'string', 'Arguments must be a string');
        const { reasoning_content: given } = message;
        const passedBack = given && (given === ' ' || given === reasoningByCall.get(id));
        demand(flavour !== 'deepseek' || passedBack, 'The reasoning_content must be passed back to the API');
      }
    }
    demand(unanswered.length === 0, 'Tool calls must be followed by tool messages');
    if (flavour === 'reasoning') {
      demand(!('max_tokens' in body), "'max_tokens' is not supported. Use 'max_completion_tokens' instead");
      demand(!('temperature' in body), "Unsupported parameter: 'temperature'");
      demand(body.reasoning_effort !== 'none', "'reasoning_effort' does not support 'none'");
    }
    if (flavour === 'gpt-5.6') {
      demand(
        !body.tools || body.reasoning_effort === 'none',
        `Function tools with reasoning_effort are not supported for ${body.model} in /v1/chat/completions. ` +
          "To use function tools, use /v1/responses or set reasoning_effort to 'none'.",
      );
    }
    if (flavour === 'deepseek') {
      demand(body.response_format?.type !== 'json_schema', 'This response_format type is unavailable now');
    }
  }

  function* events(reply: Reply, body): Iterable<[null, unknown]> {
    const piece = (delta, finish = null): [null, unknown] => [
      null,
      { object: 'chat.completion.chunk', choices: [{ index: 0, delta, finish_reason: finish }] },
    ];
    const thinking = [reply.thinking ?? []].flat();
    for (const text of thinking)
      yield piece({ [flavour === 'deepseek' ? 'reasoning_content' : 'reasoning']: text });
    for (const content of [reply.text ?? []].flat()) yield piece({ content });
    const calls = (reply.calls ?? []).map(([name, args]) => ({
      id: `call_${++callCount}`,
      name,
      parts: fragments(args),
    }));
    for (const [index, { id, name }] of calls.entries()) {
      reasoningByCall.set(id, thinking.join(''));
      yield piece({ tool_calls: [{ index, id, function: { name } }] });
    }
    // The calls' arguments are interleaved, so that only their index tells them apart.
    while (calls.some(({ parts }) => parts.length > 0)) {
      for (const [index, { parts }] of calls.entries()) {
        if (parts.length > 0)
          yield piece({ tool_calls: [{ index, function: { arguments: parts.shift() } }] });
      }
    }
    if (reply.error) return yield [null, { error: { message: reply.error } }];
    if (reply.end === 'hang' || reply.end === 'drop') return;
    const usual = calls.length > 0 ? 'tool_calls' : 'stop';
    yield piece({}, { length: 'length', refusal: 'content_filter' }[reply.end] ?? usual);
    const usage = { prompt_tokens: 42, completion_tokens: 7, prompt_tokens_details: { cached_tokens: 30 } };
    if (body.stream_options?.include_usage) yield [null, { choices: [], usage }];
    yield [null, '[DONE]'];
  }

  function route({ pathname }: URL, body) {
    if (pathname in routes || !models) return routes[pathname];
    if (pathname === '/v1/models') return { object: 'list', data: models };
    if (pathname !== '/v1/embeddings') return undefined;
    demand(body.encoding_format === 'float', 'This server gives only floats');
    return { data: body.input.map((text, index) => ({ index, embedding: [text.length, 4] })).reverse() };
  }

  const server = await startStandIn(
    {
      chatPath: '/v1/chat/completions',
      keyOf: (headers) => headers.authorization?.replace('Bearer ', ''),
      errorBody: (_, message) => ({ error: { message } }),
      route,
      validate,
      events,
    },
    options,
  );
  const url = `${server.origin}/v1`;
  return {
    ...server,
    url,
    /** Settings whose `strong` profile is this server's first model. On loopback, it counts as local. */
    settings: (profile = {}, endpoint = {}) => ({
      router: { instant: false },
      endpoints: { tower: { provider: 'openai', url, ...endpoint } },
      models: { strong: { endpoint: 'tower', model: models?.[0].id ?? 'scripted', ...profile } },
    }),
  };
}
