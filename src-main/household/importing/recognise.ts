import { kindOf as documentKindOf } from '#main/media/documents/kinds.ts';
import { readContent } from './import.ts';
import { loadFile } from './load.ts';
import { kindOf } from './readers/kind.ts';

/**
 * Whether a file is a calendar or an app's export of recipes, and so is meant for import wherever it is dropped.
 * A recipe in a note or a PDF is not: it may as well be a document to search or to ask about.
 */
export async function isExport(path: string, signal: AbortSignal): Promise<boolean> {
  try {
    const bytes = await loadFile(path, signal);
    const kind = kindOf(bytes);
    if (kind === 'calendar') return true;
    if (documentKindOf(path) || !['json', 'zip', 'gzip'].includes(kind)) return false;
    await readContent({ bytes }, signal);
    return true;
  } catch {
    // Whatever takes the file instead says what is wrong with it.
    return false;
  }
}
