import { createHash } from 'node:crypto';
import { z } from 'zod';
import { matchesPatterns } from '#main/tools/patterns.ts';
import type { Tool, ToolContext } from '#main/tools/tool.ts';
import { HearthError } from '#shared/errors.ts';
import type { McpServer } from '#shared/settings.ts';
import type { Progress } from './connection.ts';
import type { Definition } from './definitions.ts';
import { shortened } from './limits.ts';
import { questionOf, titleOf } from './question.ts';
import { resultOf } from './results.ts';
import { plainSchema } from './schema.ts';
import type { Server } from './server.ts';

/** The longest name that every model provider accepts. */
const NAME_CHARACTERS = 64;
const DESCRIPTION_CHARACTERS = 1000;
const PROGRESS_MILLISECONDS = 250;

export function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex');
}

function safe(name: string): string {
  return name.replace(/[^\w-]/g, '_');
}

/** What the names of a server's tools start with. */
export function prefixOf(server: string): string {
  return `${safe(server)}_`;
}

function nameOf(server: string, tool: string, siblings: Definition[]): string {
  const name = prefixOf(server) + safe(tool);
  const clashes =
    safe(tool) !== tool && siblings.some((other) => other.name !== tool && safe(other.name) === safe(tool));
  if (name.length <= NAME_CHARACTERS && !clashes) return name;
  const mark = `_${digest([server, tool]).slice(0, 6)}`;
  return name.slice(0, NAME_CHARACTERS - mark.length) + mark;
}

/** The user's word comes first. Of several patterns that match, the most careful holds. */
function effectOf(
  name: string,
  { name: own, annotations: { readOnlyHint, openWorldHint } }: Definition,
  { effects, trusted }: McpServer,
): Pick<Tool, 'effect' | 'onlyReads'> {
  const given = Object.entries(effects)
    .filter(([pattern]) => matchesPatterns([pattern], own) || matchesPatterns([pattern], name))
    .map(([, effect]) => effect);
  const chosen = (['external', 'irreversible', 'write', 'read'] as const).find((effect) =>
    given.includes(effect),
  );
  if (chosen) return { effect: chosen };
  const effect = openWorldHint ? 'external' : 'irreversible';
  if (!readOnlyHint) return { effect };
  if (!trusted) return { effect, onlyReads: 'claimed' };
  return openWorldHint ? { effect, onlyReads: 'believed' } : { effect: 'read' };
}

function reporter(tool: string, { emit }: ToolContext): (progress: Progress) => void {
  let last = -Infinity;
  return ({ progress, total, message = '' }) => {
    if (performance.now() - last < PROGRESS_MILLISECONDS) return;
    last = performance.now();
    emit({ type: 'progress', tool, share: total ? progress / total : null, text: shortened(message, 200) });
  };
}

function toolOf(server: Server, settings: McpServer, definition: Definition): Tool {
  const name = nameOf(server.name, definition.name, server.definitions());
  const title = titleOf(definition);
  const parameters = plainSchema(definition.inputSchema);
  const { effect, onlyReads } = effectOf(name, definition, settings);
  const { command, args: commandArgs, env, url, trusted } = settings;
  const version = digest([definition, command, commandArgs, env, url]);
  const words = { server: server.name, tool: definition.name };

  /** The gate judged this definition, so a call may not go to another. */
  async function checkUnchanged(): Promise<void> {
    await server.ready();
    const current = server.definitions().find((each) => each.name === definition.name);
    if (digest(current ?? null) !== digest(definition)) throw new HearthError('mcp.toolChanged', words);
  }

  return {
    name,
    description: shortened(definition.description ?? title, DESCRIPTION_CHARACTERS),
    examples: [],
    parameters,
    // It only checks: the server gets the arguments as they were given.
    input: z.record(z.string(), z.unknown()).superRefine((args, context) => {
      const issues = z.fromJSONSchema(parameters).safeParse(args).error?.issues ?? [];
      for (const { path, message } of issues) context.addIssue({ code: 'custom', path, message });
    }),
    effect,
    onlyReads,
    server: server.name,
    final: false,
    outsideText: true,
    async preview(args) {
      await checkUnchanged();
      return {
        ...questionOf({ server: server.name, definition, effect, onlyReads }, args),
        version,
      };
    },
    async run(args, context) {
      await checkUnchanged();
      const options = { signal: context.signal, onProgress: reporter(name, context) };
      const raw = await server.request('tools/call', { name: definition.name, arguments: args }, options);
      return resultOf(raw, { server: server.name, title, trusted });
    },
  };
}

const made = new WeakMap<Definition[], { settings: McpServer; tools: Tool[] }>();

/** A server's tools, as its latest list and the user's settings make them. */
export function toolsOf(server: Server, settings: McpServer): Tool[] {
  const definitions = server.definitions();
  const known = made.get(definitions);
  if (known?.settings === settings) return known.tools;
  const tools = definitions.map((definition) => toolOf(server, settings, definition));
  made.set(definitions, { settings, tools });
  return tools;
}
