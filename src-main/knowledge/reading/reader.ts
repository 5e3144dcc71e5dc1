import { basename } from 'node:path';
import { kindOf, type Section } from '#main/media/documents/kinds.ts';
import { checkLength, loadDocument, sectionsOf } from '#main/media/documents/sections.ts';
import { openPages, type PdfPages } from '#main/media/pdf-pages.ts';
import { HearthError } from '#shared/errors.ts';
import { passagesOf } from './passages.ts';

/** Reads one document at a time, in portions small enough to cross the main thread unnoticed. */
export interface Reader {
  open: (path: string) => Promise<void>;
  /** More of its passages, or none from a blank page. Null at the end. */
  next: () => Promise<Section[] | null>;
}

const PORTION = 200;

export function createReader(): Reader {
  let file = '';
  let ready: Section[] = [];
  let pdf: PdfPages | undefined;
  let [page, characters, given] = [0, 0, 0];

  function take(sections: Section[]): void {
    characters += sections.reduce((sum, { text }) => sum + text.length, 0);
    checkLength(characters, file);
    ready = passagesOf(sections);
    given += ready.length;
  }

  return {
    async open(path) {
      await pdf?.close();
      [file, ready, pdf] = [basename(path), [], undefined];
      [page, characters, given] = [0, 0, 0];
      const kind = kindOf(path) ?? 'text';
      const bytes = loadDocument(path, file);
      if (kind === 'pdf') pdf = await openPages(file, bytes);
      else take(await sectionsOf(kind, bytes, file));
    },
    async next() {
      if (ready.length > 0) return ready.splice(0, PORTION);
      if (pdf && page < pdf.count) {
        take([{ text: await pdf.read(++page), page, heading: null }]);
        return ready.splice(0, PORTION);
      }
      if (given === 0)
        throw new HearthError(pdf ? 'knowledge.skip.illegible' : 'knowledge.skip.empty', { file });
      return null;
    },
  };
}
