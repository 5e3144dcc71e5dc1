import { Hono, type Handler } from 'hono';
import type { Link } from '#main/core.ts';
import { STRANGER } from '#shared/callers.ts';
import { phoneCommands } from '#shared/commands/phones.ts';
import { HearthError } from '#shared/errors.ts';
import {
  ALIVE_SECONDS,
  MAX_PHONE_BODY_MEGABYTES,
  MAX_PHONE_PHOTO_MEGABYTES,
  PHONE_ROUTES,
} from '#shared/phones/routes.ts';
import { parseInput } from '#shared/validate.ts';
import { eventStream, isEncrypted, readBody, readJson, whenOver, type Env, type Visit } from '../app.ts';
import { giveSecret, type Visitor, type Visitors } from './visitors.ts';

const MAX_PAIRING_MEGABYTES = 0.002;
/** A phone that leaves the network closes nothing, so beyond this many its oldest stream is ended. */
const MAX_STREAMS = 8;

const pairing = phoneCommands['phones.pair'].input.omit({ encrypted: true });

/** A command by a name that a phone has sent. The core refuses all that are not open to it. */
async function command(visit: Visit, { line, gone }: Visitor, name: string): Promise<unknown> {
  const input = await readJson(visit, MAX_PHONE_BODY_MEGABYTES);
  gone.throwIfAborted();
  return (line.call as (name: string, input: unknown) => Promise<unknown>)(name, input);
}

export function phoneRoutes(link: Link, visitors: Visitors): Hono<Env> {
  const streams = new Set<{ deviceId: number; end: () => void }>();

  function paired(answer: (visit: Visit, visitor: Visitor) => Response | Promise<Response>): Handler<Env> {
    return async (visit) => answer(visit, await visitors.admit(visit));
  }

  function events(visit: Visit, { deviceId, line, gone }: Visitor): Response {
    const over = AbortSignal.any([gone, whenOver(visit)]);
    over.throwIfAborted();
    const { response, send, end } = eventStream(visit, ALIVE_SECONDS, 'event: alive\ndata:\n\n');
    const unsubscribe = line.subscribe((news) => send({ data: JSON.stringify(news) }));
    const stream = {
      deviceId,
      end() {
        streams.delete(stream);
        unsubscribe();
        end();
      },
    };
    over.addEventListener('abort', () => stream.end());
    const own = [...streams.add(stream)].filter((each) => each.deviceId === deviceId);
    for (const old of own.slice(0, -MAX_STREAMS)) old.end();
    send({ event: 'alive', data: '' });
    return response;
  }

  async function photo(visit: Visit, { line, gone }: Visitor): Promise<Response> {
    if (!isEncrypted(visit)) throw new HearthError('access.notOpen');
    const bytes = await readBody(visit, MAX_PHONE_PHOTO_MEGABYTES);
    gone.throwIfAborted();
    return visit.json(await line.call('phones.readPhoto', { base64: bytes.toString('base64') }));
  }

  async function recipePhoto(visit: Visit, { line }: Visitor): Promise<Response> {
    const name = visit.req.param('name') ?? '';
    const found = await line.call('phones.recipePhoto', {
      name,
      thumbnail: visit.req.query('thumbnail') !== undefined,
    });
    if (!found) throw new HearthError('access.phones.noPage');
    return visit.body(Buffer.from(found.base64, 'base64'), 200, {
      'content-type': found.mediaType,
      'cache-control': 'private, max-age=31536000, immutable',
    });
  }

  const app = new Hono<Env>();
  app
    .post(PHONE_ROUTES.pair, async (visit) => {
      const sent = parseInput(
        pairing,
        await readJson(visit, MAX_PAIRING_MEGABYTES),
        'access.http.badBody',
        'pair',
      );
      const { secret, session } = await link
        .as(STRANGER)
        .call('phones.pair', { ...sent, encrypted: isEncrypted(visit) });
      giveSecret(visit, secret);
      return visit.json(session);
    })
    .post(
      PHONE_ROUTES.unpair,
      paired(async (visit, { line }) => {
        await line.call('phones.unpair', {});
        giveSecret(visit, '');
        return visit.json({});
      }),
    )
    .post(
      PHONE_ROUTES.sync,
      paired(async (visit, visitor) => visit.json(await command(visit, visitor, 'phones.sync'))),
    )
    .post(
      `${PHONE_ROUTES.commands}:name`,
      paired(async (visit, visitor) =>
        visit.json({ value: await command(visit, visitor, visit.req.param('name') ?? '') }),
      ),
    )
    .get(PHONE_ROUTES.events, paired(events))
    .post(PHONE_ROUTES.photo, paired(photo))
    .get('/photos/:name', paired(recipePhoto))
    .all(
      '/api/*',
      paired(() => {
        throw new HearthError('access.phones.noPage');
      }),
    );
  return app;
}
