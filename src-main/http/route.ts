import type { z } from 'zod';
import type { Line } from '#main/core.ts';
import type { ApprovalRequest } from '#shared/run-events.ts';
import type { Visit } from './app.ts';

export const MAX_BODY_MEGABYTES = 32;

export interface OpenRun {
  caller: string;
  conversationId: string;
  /** Its questions that wait for an answer, by id. */
  approvals: Map<string, ApprovalRequest>;
  stop: () => void;
}

/** One request with a valid token. */
export interface Exchange {
  line: Line;
  caller: string;
  canApprove: boolean;
  /** The runs of every token that are under way, by id. */
  runs: Map<string, OpenRun>;
  visit: Visit;
  /** Aborts when the connection closes. */
  signal: AbortSignal;
}

/** The one declaration of a route. The server and the OpenAPI document are both made from it. */
export interface Route<Body = unknown, Result = unknown> {
  method: 'GET' | 'POST';
  path: string;
  summary: string;
  body?: z.ZodType<Body>;
  result: z.ZodType<Result>;
  /** It answers with events when asked to. */
  streams?: boolean;
  /** Gives the result, or its events. */
  handle(exchange: Exchange, body: Body): NoInfer<Result> | Promise<NoInfer<Result> | Response>;
}

/** Infers the handler's types from the schemas. */
export function defineRoute<Body, Result>(route: Route<Body, Result>): Route {
  return route;
}
