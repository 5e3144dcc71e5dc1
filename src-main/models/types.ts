import type { z } from 'zod';
import type { ModelInfo } from '#shared/commands/settings.ts';
import type { Usage } from '#shared/run-events.ts';
import type { Profile } from '#shared/settings.ts';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

export interface ToolCall {
  name: string;
  args: unknown;
}

export interface MessageImage {
  type: 'image/jpeg' | 'image/png';
  base64: string;
}

/** Messages belong to no provider. */
export type Message =
  | { role: 'user'; text: string; images?: MessageImage[] }
  | { role: 'assistant'; text: string; calls: (ToolCall & { callId: string })[] }
  | { role: 'tool'; callId: string; name: string; text: string };

export interface ToolOffer {
  name: string;
  description: string;
  parameters: JsonSchema;
  examples: { request: string; args: unknown }[];
}

export interface History {
  /** Earlier turns, oldest first. They give way when the context is full. */
  turns: Message[][];
  /** How many still earlier turns the caller left out. */
  omitted: number;
}

export interface ChatRequest {
  system: string;
  /** The system text holds words of the user's, so no engine may save what it made of it. */
  personal?: boolean;
  tools: ToolOffer[];
  history?: History;
  /** The request, and the steps taken on it so far. */
  turn: Message[];
  /** The tools that may be called this time; none asks for words. Not every model can be held to it. */
  only?: string[];
  /** The tools that the wording points to. Only the constrained form, which small models get, is held to them. */
  likely?: string[];
  /** Words will not do this time. Only the constrained form is held to it. */
  mustCall?: boolean;
  /** The shape that the reply must have. With tools, only the constrained form is held to it. */
  format?: JsonSchema;
  signal: AbortSignal;
}

/** What a model writes. `end` comes last. A stream that fails throws, after its `end` only if tokens were counted. */
export type Output =
  | { type: 'text'; text: string }
  | { type: 'thinking'; text: string }
  | ({ type: 'call' } & ToolCall)
  | { type: 'end'; usage: Usage; reason: 'stop' | 'length' };

export type Chunk =
  | Output
  /** Something was left out to fit the context. The text says what. */
  | { type: 'cut'; text: string }
  /** An endpoint failed before it wrote anything, and the next one takes over. The text says which. */
  | { type: 'failover'; text: string }
  /** Exactly what is being sent. */
  | { type: 'prompt'; prompt: Prompt }
  /** An attempt at a tool call that could not be read. The reply's other words and calls are then only part of an answer. */
  | { type: 'malformed'; text: string };

/** What only the built-in engine makes use of. */
export interface Warming {
  /** The request as far as it is typed, to be read ahead. */
  draft?: string;
  /** Only see that the fixed part is saved, and give way to all other work. */
  idle?: boolean;
}

/** The one interface through which Hearth talks to any model. */
export interface Model {
  name: string;
  /** The endpoint that answered when it was opened. A model that is not local sends to no other. */
  endpoint: string;
  /** Requests stay on the user's own machines, also after a failover. */
  local: boolean;
  /** It takes images. A request with one is refused by a model that does not. */
  sees: boolean;
  /** A small model is guided by what the reader knows, and a capable one is left free. */
  guidance: 'guided' | 'free';
  contextTokens: number;
  stream: (request: ChatRequest) => AsyncIterable<Chunk>;
  /** Loads the model and has it read all that will come before the next request. */
  warm: (request: Omit<ChatRequest, 'turn'>, warming?: Warming) => Promise<void>;
  /** A vector of length 1 for each text. A text that is too long for the model is refused, never cut. */
  embed: (texts: string[], signal: AbortSignal) => Promise<number[][]>;
}

/** A request in its final form, which fits the context. */
export interface Prompt {
  system: string;
  messages: Message[];
  /** How many messages are, like the system text and the tools, the same in every request. Unset if those are not. */
  fixed?: number;
  /** Tools to offer natively. */
  tools: Omit<ToolOffer, 'examples'>[];
  /** The shape that the reply must have. */
  format?: JsonSchema;
}

/** A profile with its context size settled. `think` is unset for a model that cannot think. */
export type CallSettings = Profile & { contextTokens: number };

/** One kind of model server. Its failures are `HearthError`s; an abort closes the connection at once. */
export interface Provider {
  list: (signal: AbortSignal) => Promise<ModelInfo[]>;
  describe: (model: string, signal: AbortSignal) => Promise<ModelInfo>;
  chat: (prompt: Prompt, settings: CallSettings, signal: AbortSignal) => AsyncIterable<Output>;
  /** The models that are in memory now, or null if the server does not say. */
  loaded?: (signal: AbortSignal) => Promise<string[] | null>;
  /** Its servers need not answer `list` to serve a model. */
  mayLackList?: boolean;
  /** The tools on offer must not change within a turn, so `only` cannot narrow them. */
  steadyTools?: boolean;
  /** Reads a prompt that still lacks its request, and writes nothing. */
  warm?: (prompt: Prompt, settings: CallSettings, warming: Warming, signal: AbortSignal) => Promise<void>;
  embed?: (texts: string[], settings: CallSettings, signal: AbortSignal) => Promise<number[][]>;
}
