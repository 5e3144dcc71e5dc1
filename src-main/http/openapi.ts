import { z } from 'zod';
import manifest from '../../package.json' with { type: 'json' };
import { MAX_BODY_MEGABYTES, type Route } from './route.ts';

const EVENTS = {
  schema: { type: 'string', description: 'The run’s events, each named by its type. `done` is last.' },
};

function asJson(type: z.ZodType, io: 'input' | 'output'): object {
  const { $schema, ...schema } = z.toJSONSchema(type, { io });
  return { 'application/json': { schema } };
}

function operationOf({ path, summary, body, result, streams }: Route): object {
  return {
    summary,
    parameters: [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
      name,
      in: 'path',
      required: true,
      schema: { type: 'string' },
    })),
    requestBody: body && {
      description: `At most ${MAX_BODY_MEGABYTES} MB.`,
      required: true,
      content: asJson(body, 'input'),
    },
    responses: {
      200: {
        description: 'The answer.',
        content: { ...asJson(result, 'output'), ...(streams && { 'text/event-stream': EVENTS }) },
      },
      default: {
        description: '401 without a valid token, 403 beyond its reach, 413 for a body that is too large.',
        content: asJson(z.object({ error: z.string() }), 'output'),
      },
    },
  };
}

export function openApiOf(routes: Route[]): object {
  const paths: Record<string, object> = {};
  for (const route of routes) {
    paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: operationOf(route) };
  }
  return {
    openapi: '3.1.0',
    info: { title: manifest.productName, version: manifest.version },
    components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    security: [{ token: [] }],
    paths,
  };
}
