import { create } from 'zustand';
import type { ImportProgress, ImportReport, ImportSource } from '#shared/commands/importing.ts';
import { t } from '#shared/text.ts';
import { attempt, onAppEvent } from '../core/index.ts';
import { toast } from '../ui/index.ts';

interface ImportState {
  /** The window has one import at a time, whichever screen started it. */
  progress: ImportProgress | null;
  finished: (ImportReport & { id: string }) | null;
}

export const useImport = create<ImportState>(() => ({ progress: null, finished: null }));

export async function startImport(sources: ImportSource[]): Promise<void> {
  if (useImport.getState().progress) return toast(t('importing.dialog.busy'));
  const id = crypto.randomUUID();
  useImport.setState({ progress: { id, name: '', share: 0 }, finished: null });
  const unsubscribe = onAppEvent((event) => {
    if (event.type === 'import' && event.progress.id === id) useImport.setState({ progress: event.progress });
  });
  const report = await attempt('importing.run', { id, sources });
  unsubscribe();
  useImport.setState({ progress: null, finished: report && { ...report.value, id } });
}

export function importFiles(paths: string[]): void {
  void startImport(paths.map((path) => ({ path })));
}

/** Imports the calendars and exports of recipes among files that were dropped for something else, and gives the rest. */
export async function withoutExports(paths: string[]): Promise<string[]> {
  const exports = (await attempt('importing.recognise', { paths }))?.value ?? [];
  if (exports.length > 0) importFiles(exports);
  return paths.filter((path) => !exports.includes(path));
}

export function closeReport(): void {
  useImport.setState({ finished: null });
}
