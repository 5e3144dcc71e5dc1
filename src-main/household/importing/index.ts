import type { Services } from '#main/tools/services.ts';
import type { Handlers } from '#shared/commands/define.ts';
import type { importingCommands, ImportSource, SourceReport } from '#shared/commands/importing.ts';
import { exportRecipes } from './export.ts';
import { importSource, nameOf } from './import.ts';
import { isExport } from './recognise.ts';

export { readRecipeText } from './readers/text.ts';

interface Request {
  id: string;
  sources: ImportSource[];
  dryRun: boolean;
}

/** Gives the reports of the sources that were finished before Stop. */
async function importAll(
  services: Services,
  { id, sources, dryRun }: Request,
  signal: AbortSignal,
): Promise<SourceReport[]> {
  const reports: SourceReport[] = [];
  for (const [at, source] of sources.entries()) {
    let shown = -1;
    const report = (part: number): void => {
      if (part - shown < 0.01) return;
      shown = part;
      services.events.emit({
        type: 'import',
        progress: { id, name: nameOf(source), share: (at + part) / sources.length },
      });
    };
    report(0);
    try {
      reports.push(await importSource(services, source, { dryRun, signal, report }));
    } catch (error) {
      if (signal.aborted) break;
      throw error;
    }
  }
  return reports;
}

export function importingHandlers(services: Services): Handlers<typeof importingCommands> {
  const { undo } = services.store;
  const running = new Map<string, AbortController>();
  return {
    async 'importing.run'(request, caller) {
      const { id } = request;
      const stop = new AbortController();
      running.set(id, stop);
      try {
        const sources = await undo.record(id, () =>
          importAll(services, request, AbortSignal.any([stop.signal, caller.signal])),
        );
        caller.signal.throwIfAborted();
        return { sources, stopped: sources.length < request.sources.length, undoable: undo.has(id) };
      } finally {
        running.delete(id);
      }
    },
    async 'importing.recognise'({ paths }, { signal }) {
      const exports: string[] = [];
      for (const path of paths) if (await isExport(path, signal)) exports.push(path);
      return exports;
    },
    'importing.stop': ({ id }) => running.get(id)?.abort(),
    'importing.export': ({ format, recipeId }) => exportRecipes(services, format, recipeId),
  };
}
