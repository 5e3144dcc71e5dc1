import type { z } from 'zod';
import type { Card } from '#shared/cards.ts';
import type { Effect, EventBody, Preview } from '#shared/run-events.ts';
import type { Said } from './said.ts';

export interface ToolResult {
  /** Short, for the model. It is also what the terminal and the Activity screen show. */
  text: string;
  /** For programs: the CLI prints it. */
  data: unknown;
  /** An MCP server's result as it came, which the CLI prints in place of `data`. */
  raw?: unknown;
  /** The server says that the call failed, and `text` says why. Hearth's own tools throw instead. */
  failed?: boolean;
  /** A look-up found nothing, and `text` says so to the user. */
  empty?: boolean;
  card?: Card;
  /** This result holds text that the user did not write, though the tool's others may not. */
  outsideText?: boolean;
  /** Tells the model how to present the result. Never set from text that Hearth does not trust. */
  instruction?: string;
}

export interface ToolContext {
  /** Stop. A tool that can take long checks it, and leaves nothing half done. */
  signal: AbortSignal;
  /** Adds to the run's events. */
  emit: (event: EventBody) => void;
  /** The calling agent's model profile, for a tool that needs a model itself. */
  profile: string;
  runId: string;
  conversationId: string | null;
  /** The member who is asking, where a phone says so. */
  memberId?: number;
}

/** The one declaration of a tool. It fails by throwing a `HearthError`, and then must have changed nothing. */
export interface Tool<Input extends z.ZodType = z.ZodType> {
  /** `<group>_<verb>`. */
  name: string;
  /** A few words: a small model reads them on every request. */
  description: string;
  /** Shown to the model as earlier turns. They bring most of a small model's accuracy, and cost tokens. */
  examples: { request: string; args: z.input<Input> }[];
  /**
   * The reader's actions that it serves, each with how it takes its arguments from what was said. A list is several
   * calls. Whatever is missing is left to a model.
   */
  hears?: Record<string, (said: Said) => Partial<z.input<Input>> | Partial<z.input<Input>>[]>;
  /** Looks up what the arguments name, and changes nothing. It throws or gives false if the household has no such thing. */
  finds?(args: z.output<Input>): unknown;
  /** The argument that takes an earlier step's result as it is. */
  material?: string;
  /** Whether this call would change so much that an agent shows it first. */
  sweeping?(args: z.output<Input>): boolean;
  input: Input;
  /** What a model is told of the arguments, where `input` cannot say. */
  parameters?: z.core.JSONSchema.JSONSchema;
  effect: Effect;
  /** It asks although its server says that it changes nothing: for what it sends, or because that is only `claimed`. */
  onlyReads?: 'believed' | 'claimed';
  /** The MCP server that runs it. */
  server?: string;
  /** Its card answers the request, so the run can end with no further model call. */
  final?: boolean;
  /** Its result holds text that the user did not write, which makes remembered approvals lapse. */
  outsideText?: boolean;
  /** What it writes shapes later runs, so it asks while the model's input holds outside text. */
  lasting?: boolean;
  /** It asks every time, and no earlier answer counts. */
  confirmed?: boolean;
  /** Whether this one call must be `confirmed`, for a tool whose others need not. */
  asks?(args: z.output<Input>): boolean;
  /** For tools that ask. It runs before the question and again after it, and throws if the call cannot work. */
  preview?(args: z.output<Input>, context: ToolContext): Preview | Promise<Preview>;
  run(args: z.output<Input>, context: ToolContext): ToolResult | Promise<ToolResult>;
}

/** Infers the handlers' argument types from `input`. */
export function defineTool<Input extends z.ZodType>(tool: Tool<Input>): Tool {
  return tool;
}
