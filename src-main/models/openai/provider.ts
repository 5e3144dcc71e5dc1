import type OpenAI from 'openai';
import { z } from 'zod';
import { HearthError, messageOf } from '#shared/errors.ts';
import type { TextKey } from '#shared/text.ts';
import { sdkOptions, type Connection } from '../connection.ts';
import { failureOf, statusOf } from '../failures.ts';
import { createRecall, type Recalled } from '../recall.ts';
import { temperatureFor } from '../temperature.ts';
import type { CallSettings, Prompt, Provider } from '../types.ts';
import { ownName } from '../wire.ts';
import { argumentsOf, readPieces, type Piece } from './reply.ts';
import { chatBody, knownQuirks, quirkBehind, type Quirk, type Reasoning } from './request.ts';
import { assumedInfo, identify, listedModel, soon, type Listed, type Server } from './servers.ts';

/** By address and model, so that each quirk costs one refused request for as long as Hearth runs. */
export type Learnt = Map<string, Set<Quirk>>;

const OUT_OF_REACH: TextKey[] = ['providers.unreachable', 'providers.certificate'];

const modelList = z.object({ data: z.array(listedModel) });

function unitLength(vector: number[]): number[] {
  const length = Math.sqrt(vector.reduce((sum, value) => sum + value * value, 0)) || 1;
  return vector.map((value) => value / length);
}

export function openAiProvider(connection: Connection, learnt: Learnt): Provider {
  const recall = createRecall<Reasoning>();
  const { url } = connection;
  let identified: Server | undefined;

  async function connect(): Promise<OpenAI> {
    const { OpenAI } = await import('openai');
    return new OpenAI(sdkOptions(connection, url));
  }

  async function explained<Result>(
    signal: AbortSignal,
    model: string,
    work: () => Promise<Result>,
  ): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      throw failureOf(error, connection, signal, model);
    }
  }

  async function listing(signal: AbortSignal): Promise<Listed[]> {
    const listed = modelList.safeParse(await (await connect()).get('/models', { signal }));
    if (!listed.success) throw new HearthError('providers.notThere', { url });
    return listed.data.data;
  }

  /** A server need not list its models to serve them, so only one that cannot be reached fails here. */
  async function server(signal: AbortSignal): Promise<Server> {
    const listed = await listing(soon(signal)).catch((error: unknown) => {
      const failure = failureOf(error, connection, signal);
      if (failure instanceof HearthError && !OUT_OF_REACH.includes(failure.key)) return [];
      throw failure;
    });
    return (identified = await identify(connection, listed, signal));
  }

  async function begin(
    prompt: Prompt,
    settings: CallSettings,
    recalled: Recalled<Reasoning>,
    signal: AbortSignal,
  ): Promise<AsyncIterable<Piece>> {
    const client = await connect();
    const key = `${url} ${settings.model}`;
    let quirks = learnt.get(key) ?? knownQuirks(url);
    for (;;) {
      const body = chatBody(prompt, settings, recalled, quirks, url);
      try {
        const stream = await client.chat.completions.create(body, { signal });
        learnt.set(key, quirks);
        return stream;
      } catch (error) {
        const quirk = [400, 422].includes(statusOf(error) ?? 0) && quirkBehind(messageOf(error), quirks);
        if (!quirk) throw error;
        quirks = new Set([...quirks, quirk]);
        const amended = chatBody(prompt, settings, recalled, quirks, url);
        if (JSON.stringify(amended) === JSON.stringify(body)) throw error;
      }
    }
  }

  return {
    mayLackList: true,

    list: (signal) =>
      explained(signal, '', async () => {
        const listed = await listing(signal);
        const { describe } = await identify(connection, listed, signal);
        return Promise.all(listed.map(async ({ id }) => describe(id)));
      }),

    describe: (model, signal) =>
      explained(signal, model, async () =>
        // A model is opened before the user is asked about the cloud, so nothing may go there yet.
        connection.local ? (await server(signal)).describe(model) : assumedInfo(model, connection),
      ),

    loaded: (signal) =>
      explained(signal, '', async () => (connection.local ? (await server(signal)).loaded() : null)),

    embed: (input, settings, signal) =>
      explained(signal, settings.model, async () => {
        const own = connection.local && (identified ?? (await server(signal))).embed;
        if (own) return own(input, settings, signal);
        // Unless told, the SDK asks for base64, which not every server can give.
        const body = { model: settings.model, input, encoding_format: 'float' as const };
        const { data } = await (await connect()).embeddings.create(body, { signal });
        if (data.length !== input.length) throw new HearthError('models.cutOff', { url });
        return data.toSorted((a, b) => a.index - b.index).map(({ embedding }) => unitLength(embedding));
      }),

    async *chat(prompt, settings, signal) {
      const { model } = settings;
      try {
        const recalled = recall(prompt.messages);
        const temperature = connection.local ? temperatureFor(prompt, settings) : settings.temperature;
        const reply = yield* readPieces(await begin(prompt, { ...settings, temperature }, recalled, signal));
        const { finish, usage } = reply;
        // The SDK ends a stream without a word when it is aborted, and when the server hangs up.
        signal.throwIfAborted();
        if (!finish || finish === 'abort' || finish === 'error')
          throw new HearthError('models.cutOff', { url });
        if (finish === 'insufficient_system_resource') throw new HearthError('providers.overloaded', { url });
        if (finish === 'content_filter') {
          yield { type: 'end', reason: 'stop', usage };
          throw new HearthError('providers.refused', { model });
        }
        const short = finish === 'length';
        const calls = reply.calls
          .filter(({ name, written }) => name && !(short && typeof argumentsOf(written || '…') === 'string'))
          .map(({ id, name, written }) => ({ id, name: ownName(name, prompt), args: argumentsOf(written) }));
        recalled.remember({ calls, kept: reply.reasoning });
        for (const { name, args } of calls) yield { type: 'call', name, args };
        yield { type: 'end', reason: short ? 'length' : 'stop', usage };
      } catch (error) {
        throw failureOf(error, connection, signal, model);
      }
    },
  };
}
