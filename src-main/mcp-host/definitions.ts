import { z } from 'zod';
import { HearthError } from '#shared/errors.ts';
import { t } from '#shared/text.ts';
import type { Connection } from './connection.ts';
import { MAX_PAGES, shortened } from './limits.ts';

const hint = z.boolean().optional().catch(undefined);
const words = z.string().optional().catch(undefined);

const definition = z.object({
  name: z.string().min(1),
  title: words,
  description: words,
  inputSchema: z.looseObject({ type: z.literal('object').optional() }).default({}),
  annotations: z.looseObject({ title: words, readOnlyHint: hint, openWorldHint: hint }).catch({}),
});

/** A tool as its server declares it. */
export type Definition = z.output<typeof definition>;

/** Every page of a list. An entry that cannot be read is logged and left out, and spoils no other. */
export async function readList<Entry>(
  { offers, request }: Connection,
  what: 'tools' | 'prompts' | 'resources',
  schema: z.ZodType<Entry>,
  log?: (line: string) => void,
): Promise<Entry[]> {
  if (!offers(what)) return [];
  const entries: Entry[] = [];
  const cursors = new Set<string>();
  let cursor: string | undefined;
  while (cursors.size < MAX_PAGES) {
    const { [what]: listed, nextCursor } = await request(`${what}/list`, cursor ? { cursor } : {});
    for (const entry of Array.isArray(listed) ? (listed as unknown[]) : []) {
      const parsed = schema.safeParse(entry);
      if (parsed.success) entries.push(parsed.data);
      else log?.(t('mcp.log.oddEntry', { entry: shortened(JSON.stringify(entry), 200) }));
    }
    if (typeof nextCursor !== 'string' || !nextCursor || cursors.has(nextCursor)) return entries;
    cursors.add((cursor = nextCursor));
  }
  throw new HearthError('mcp.cause.endlessList', { count: MAX_PAGES });
}

export async function readDefinitions(
  connection: Connection,
  log: (line: string) => void,
): Promise<Definition[]> {
  const listed = await readList(connection, 'tools', definition, log);
  return [...new Map(listed.map((tool) => [tool.name, tool])).values()];
}
