import { z } from 'zod';
import type { Guest, Identity } from '../callers.ts';

/** A command is a name, an input schema, who may call it and, in the core, a handler. Doors only carry them. */
export interface Command<Input extends z.ZodType = z.ZodType, Output = unknown> {
  input: Input;
  /** Who may call it beside the owner. */
  guests: Guest[];
  /** Never set: it only carries the type of the result. */
  output?: Output;
}

interface Declaring<Input extends z.ZodType> {
  returns: <Output = void>() => Command<Input, Output>;
}

/** Declares a command: `command({ id: z.int() }).returns<Recipe>()`. Without `openTo`, it is the owner's alone. */
export function command<Shape extends z.ZodRawShape>(
  shape: Shape,
): Declaring<z.ZodObject<Shape>> & { openTo: (...guests: Guest[]) => Declaring<z.ZodObject<Shape>> } {
  const openTo = (...guests: Guest[]): Declaring<z.ZodObject<Shape>> => ({
    returns: () => ({ input: z.object(shape), guests }),
  });
  return { ...openTo(), openTo };
}

export type OutputOf<Declared> = Declared extends Command<z.ZodType, infer Output> ? Output : never;

/** The result of a change made by hand. `activity.undo` takes the id as its `runId`. */
export interface Undoable {
  undoId: string;
}

export type Caller = Identity & {
  /** Aborts when the caller has gone. Work that it started ends with it. */
  signal: AbortSignal;
};

export type Handlers<Table extends Record<string, Command>> = {
  [Name in keyof Table]: (
    input: z.output<Table[Name]['input']>,
    caller: Caller,
  ) => OutputOf<Table[Name]> | Promise<OutputOf<Table[Name]>>;
};
