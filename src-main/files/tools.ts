import { z } from 'zod';
import { which } from '#main/household/index.ts';
import type { Said } from '#main/tools/said.ts';
import { defineTool, type Tool, type ToolContext } from '#main/tools/tool.ts';
import type { Change } from './change.ts';
import { planDelete } from './delete.ts';
import { explaining } from './disk.ts';
import { list } from './list.ts';
import { planMove } from './move.ts';
import { readText } from './read.ts';
import { listResult, readResult, searchResult } from './results.ts';
import { openScope } from './scope.ts';
import { search } from './search.ts';
import { filesCalled, mustExist } from './select.ts';
import type { FileServices } from './trash.ts';
import { planWrite } from './write.ts';

const FILE_NAME = /^\S+\.\w{1,5}$/;

const path = z.string().min(1);

type Declaration<Input extends z.ZodType> = Pick<
  Tool<Input>,
  'name' | 'description' | 'examples' | 'input' | 'final' | 'hears' | 'finds' | 'material'
>;

/** A file that is described and not named is for a model to find. */
function fileIn(said: Said): string | undefined {
  const name = said.one('what');
  return name && FILE_NAME.test(name) ? name : undefined;
}

/** Names of files are outside text as much as their contents are. */
function readingTool<Input extends z.ZodType>(tool: Declaration<Input> & Pick<Tool<Input>, 'run'>): Tool {
  return defineTool({
    ...tool,
    effect: 'read',
    outsideText: true,
    run: (args, context) => explaining(async () => tool.run(args, context)),
  });
}

function changingTool<Input extends z.ZodType>({
  plan,
  ...tool
}: Declaration<Input> & { plan: (args: z.output<Input>, context: ToolContext) => Promise<Change> }): Tool {
  return defineTool({
    ...tool,
    effect: 'irreversible',
    final: true,
    preview: (args, context) => explaining(async () => (await plan(args, context)).preview()),
    run: (args, context) => explaining(async () => (await plan(args, context)).apply()),
  });
}

export function fileTools(services: FileServices): Tool[] {
  /** Words that are no file's name are asked about, with the files that they fit. */
  async function finds({ path: said }: { path: string | string[] }): Promise<false | undefined> {
    if (typeof said !== 'string' || FILE_NAME.test(said)) return undefined;
    const names = await explaining(async () => filesCalled(await openScope(services), said));
    if (names.length > 0) throw which(said, names);
    return false;
  }

  return [
    readingTool({
      name: 'files_list',
      description: 'List a folder',
      examples: [{ request: 'what files do I have?', args: { path: '.' } }],
      input: z.object({ path: z.string().optional() }),
      final: true,
      hears: { files_list: (said) => ({ path: said.one('what') }) },
      run: async (args, { signal }) => listResult(await list(await openScope(services), args.path, signal)),
    }),
    readingTool({
      name: 'files_read',
      description: 'Read a file',
      examples: [{ request: 'what does plan.md say?', args: { path: 'plan.md' } }],
      input: z.object({ path }),
      hears: { files_read: (said) => ({ path: said.title() }) },
      finds,
      async run(args, { signal }) {
        const scope = await openScope(services);
        const place = await scope.locate(args.path);
        return readResult(place, await readText(place, await mustExist(scope, place, signal), signal));
      },
    }),
    readingTool({
      name: 'files_search',
      description: 'Find files by name or text',
      examples: [{ request: 'find my lease', args: { query: 'lease' } }],
      input: z.object({ query: z.string().trim().min(1).max(500) }),
      hears: { files_search: (said) => ({ query: said.one('what') }) },
      run: async ({ query }, { signal }) =>
        searchResult(query, await search(await openScope(services), query, signal)),
    }),
    changingTool({
      name: 'files_write',
      description: 'Save text',
      examples: [
        { request: 'write hi to a.txt', args: { path: 'a.txt', content: 'hi' } },
        { request: 'add bye to b.md', args: { path: 'b.md', content: 'bye', append: true } },
      ],
      input: z.object({ path, content: z.string(), append: z.boolean().optional() }),
      hears: {
        files_write: (said) => ({ path: fileIn(said) }),
        files_append: (said) => ({ path: fileIn(said), append: true }),
      },
      material: 'content',
      plan: (args, { signal }) => planWrite(services, args, signal),
    }),
    changingTool({
      name: 'files_move',
      description: 'Move or rename',
      examples: [
        { request: 'move c.png into pics', args: { from: 'c.png', to: 'pics/' } },
        { request: 'rename x.doc to y.doc', args: { from: 'x.doc', to: 'y.doc' } },
      ],
      input: z.object({ from: path, to: path }),
      hears: {
        files_move: (said) => ({
          from: fileIn(said),
          to: said.all('to', 'name').find((name) => FILE_NAME.test(name)),
        }),
      },
      plan: (args, { signal }) => planMove(services, args, signal),
    }),
    changingTool({
      name: 'files_delete',
      description: 'Delete',
      examples: [{ request: 'remove the bak files', args: { path: '*.bak' } }],
      input: z.object({ path: z.union([path, z.array(path).min(1)]) }),
      hears: { files_delete: (said) => ({ path: said.title() }) },
      finds,
      plan: (args, { signal }) => planDelete(services, [args.path].flat(), signal),
    }),
  ];
}
