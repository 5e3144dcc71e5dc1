import { posix } from 'node:path';
import { officeKindOf } from '#main/media/documents/office.ts';
import { HearthError } from '#shared/errors.ts';
import { t } from '#shared/text.ts';
import { MAX_ARCHIVE_DEPTH } from '../limits.ts';
import { readDocument, readOffice } from './document.ts';
import { kindOf } from './kind.ts';
import type { Beside, Content, Reading } from './reading.ts';
import type { Packed, Unpacker } from './unpack.ts';

const CLUTTER = /(^|\/)(__MACOSX\/|\.[^/.]|Thumbs\.db$|desktop\.ini$)|\/$/i;
/** Pictures are unpacked only when a recipe asks for them. */
const PICTURE = /\.(jpe?g|png|webp|gif|heic|avif)$/i;
/** Mealie keeps there the papers that go with a recipe. */
const ASSET = /(^|\/)assets\/[^/]+\.(pdf|docx|odt|xlsx|csv)$/i;

/** Each picture is listed under its folder and the one above, which is as far as any app puts it from its recipe. */
function picturesBeside(files: Packed[]): (path: string) => Beside {
  const pictures = files.filter(({ path }) => PICTURE.test(path));
  const own = Map.groupBy(pictures, ({ path }) => posix.dirname(path));
  const below = Map.groupBy(pictures, ({ path }) => posix.dirname(posix.dirname(path)));
  const listings = new Map<string, Packed[]>();
  return (path) => (pattern) => {
    const folder = posix.dirname(path);
    const listing =
      listings.get(folder) ??
      [...new Set([...(own.get(folder) ?? []), ...(below.get(folder) ?? [])])].map(({ path, read }) => ({
        path: posix.relative(folder, path),
        read,
      }));
    listings.set(folder, listing);
    return listing.filter((picture) => pattern.test(picture.path)).map((picture) => picture.read());
  };
}

/** A file that is no recipe is skipped. A damaged one refuses the whole archive, so that none is imported in part. */
async function readEntry(file: Packed, beside: Beside, unpacker: Unpacker, depth: number): Promise<Reading> {
  const skipped = { found: [], skipped: [{ name: file.path, why: t('importing.skipped.notRecipe') }] };
  try {
    const packed = file.read();
    const bytes = kindOf(packed) === 'gzip' ? unpacker.gunzip(packed) : packed;
    const content = { bytes, name: posix.basename(file.path) };
    const kind = kindOf(bytes);
    if (kind === 'gzip' || ASSET.test(file.path)) return skipped;
    const reading = await (kind === 'zip'
      ? readArchive(content, unpacker, () => undefined, depth + 1)
      : readDocument(content, beside));
    return reading.found.length > 0 || reading.calendars?.length ? reading : skipped;
  } catch (error) {
    if (!(error instanceof HearthError) || error.key === 'importing.refused.inside') throw error;
    if (['importing.refused.noMarkup', 'importing.refused.scan'].includes(error.key)) return skipped;
    throw new HearthError('importing.refused.inside', { path: file.path, cause: error.message });
  }
}

export async function readArchive(
  content: Content,
  unpacker: Unpacker,
  report: (share: number) => void,
  depth = 1,
): Promise<Reading> {
  if (depth > MAX_ARCHIVE_DEPTH)
    throw new HearthError('importing.refused.nested', { limit: MAX_ARCHIVE_DEPTH });
  const files = (await unpacker.unzip(content.bytes)).filter(({ path }) => !CLUTTER.test(path));
  const office = officeKindOf(files);
  if (office) return readOffice(office, content);
  const besideOf = picturesBeside(files);
  const documents = files.filter(({ path }) => !PICTURE.test(path));
  const readings: Reading[] = [];
  for (const [at, file] of documents.entries()) {
    if (at % Math.ceil(documents.length / 100) === 0) report(at / documents.length);
    readings.push(await readEntry(file, besideOf(file.path), unpacker, depth));
  }
  return {
    found: readings.flatMap(({ found }) => found),
    skipped: readings.flatMap(({ skipped }) => skipped),
    calendars: readings.flatMap(({ calendars = [] }) => calendars),
  };
}
