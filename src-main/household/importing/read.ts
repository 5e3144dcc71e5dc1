import { HearthError } from '#shared/errors.ts';
import { t } from '#shared/text.ts';
import { MAX_RECIPES } from './limits.ts';
import { readArchive } from './readers/archive.ts';
import { readDocument } from './readers/document.ts';
import { kindOf } from './readers/kind.ts';
import type { Content, Found, Reading } from './readers/reading.ts';
import { createUnpacker } from './readers/unpack.ts';

function isEmpty({ draft }: Found): boolean {
  return (
    draft.ingredients.length + draft.steps.length === 0 &&
    !(draft.title && (draft.description || draft.source))
  );
}

async function readAny(content: Content, report: (share: number) => void): Promise<Reading> {
  const { bytes } = content;
  const unpacker = createUnpacker(bytes.length);
  const plain = { ...content, bytes: kindOf(bytes) === 'gzip' ? unpacker.gunzip(bytes) : bytes };
  try {
    if (kindOf(plain.bytes) === 'zip') return await readArchive(plain, unpacker, report);
    return await readDocument(plain, () => []);
  } catch (error) {
    // Markup or JSON nested deeply enough to overflow the stack.
    throw error instanceof RangeError ? new HearthError('importing.refused.damaged') : error;
  }
}

/** Every recipe and calendar in a file of any kind that Hearth reads. It throws if there is none. */
export async function readRecipes(content: Content, report: (share: number) => void): Promise<Reading> {
  const reading = await readAny(content, report);
  const titled = reading.found.map((each) => ({
    ...each,
    draft: { ...each.draft, title: each.draft.title || t('importing.untitled') },
  }));
  const found = titled.filter((each) => !isEmpty(each));
  if (found.length === 0 && !reading.calendars?.length) throw new HearthError('importing.refused.noRecipe');
  if (found.length > MAX_RECIPES)
    throw new HearthError('importing.refused.tooManyRecipes', { limit: MAX_RECIPES });
  const empty = titled
    .filter(isEmpty)
    .map(({ draft }) => ({ name: draft.title, why: t('importing.skipped.empty') }));
  return { ...reading, found, skipped: [...reading.skipped, ...empty] };
}
