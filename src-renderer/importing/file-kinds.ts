import { inPageOrder } from '#shared/media.ts';
import { attempt } from '../core/index.ts';
import { offerPdfs } from '../extraction/pdf-choice.tsx';
import { readPages } from '../extraction/readings.ts';
import { IMAGE_NAMES, PDF_NAMES } from '../extraction/sources.ts';
import { importFiles } from './import-state.ts';

interface FileKind {
  names: RegExp;
  open: (paths: string[]) => void;
}

/** What happens to a dropped or chosen file. The first row that matches its name takes it. */
const KINDS: FileKind[] = [
  { names: IMAGE_NAMES, open: (paths) => readPages(inPageOrder(paths)) },
  { names: PDF_NAMES, open: (paths) => offerPdfs(inPageOrder(paths)) },
  { names: /./, open: importFiles },
];

export function openFiles(paths: string[]): void {
  const byKind = Map.groupBy(paths, (path) => KINDS.find(({ names }) => names.test(path)));
  for (const [kind, ofKind] of byKind) kind?.open(ofKind);
}

export async function chooseFiles(): Promise<void> {
  openFiles((await attempt('desktop.pickFiles', {}))?.value ?? []);
}
