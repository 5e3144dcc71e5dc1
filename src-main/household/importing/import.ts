import { basename } from 'node:path';
import type { Services } from '#main/tools/services.ts';
import { runJob } from '#main/tools/workers.ts';
import type { ImportSource, SourceReport } from '#shared/commands/importing.ts';
import { messageOf } from '#shared/errors.ts';
import { t } from '#shared/text.ts';
import { readCalendars } from '../calendar/index.ts';
import { fetchContent, fetchPicture, webAddress } from './fetch.ts';
import { loadFile } from './load.ts';
import { kindOf } from './readers/kind.ts';
import type { Content, Reading } from './readers/reading.ts';
import { prepareFound, type Saving } from './save.ts';

type Outcome = Omit<SourceReport, 'name' | 'refusal'>;

export function nameOf(source: ImportSource): string {
  if ('path' in source) return basename(source.path);
  return 'url' in source ? source.url : t('importing.pasted');
}

async function contentOf(
  { net }: Services,
  source: ImportSource,
  signal: AbortSignal,
): Promise<Content & { url?: URL }> {
  if ('url' in source) return fetchContent(net, webAddress(source.url), signal);
  if ('text' in source) return { bytes: Buffer.from(source.text) };
  return { bytes: await loadFile(source.path, signal), name: nameOf(source) };
}

export function readContent(
  content: Content,
  signal: AbortSignal,
  report?: (share: number) => void,
): Promise<Reading> {
  return runJob<Content, Reading, number>('household/importing/import', content, signal, report);
}

async function importContent(services: Services, source: ImportSource, saving: Saving): Promise<Outcome> {
  const { dryRun, signal, report } = saving;
  const { url, ...content } = await contentOf(services, source, signal);
  const {
    found,
    skipped,
    calendars = [],
  }: Reading = kindOf(content.bytes) === 'calendar'
    ? { found: [], skipped: [], calendars: [{ name: nameOf(source), bytes: content.bytes }] }
    : await readContent(content, signal, (share) => report(share / 2));
  const saveCalendars = await readCalendars(services, calendars, { dryRun, signal });
  const recipes = await prepareFound(
    services,
    url ? found.map((each) => ({ ...each, draft: { ...each.draft, source: url.href } })) : found,
    {
      ...saving,
      report: (share) => report((1 + share) / 2),
      fetchPicture: url && ((address) => fetchPicture(services.net, address, url, signal)),
    },
  );
  signal.throwIfAborted();
  return services.store.transaction(() => {
    const { skipped: leftOut, ...calendar } = saveCalendars();
    return {
      recipes: recipes.save(),
      calendar: calendars.length > 0 ? calendar : null,
      skipped: [...skipped, ...recipes.skipped, ...leftOut.map((why) => ({ name: '', why }))],
    };
  });
}

/** Imports all of one source or none of it. A refusal is part of the report; only Stop throws. */
export async function importSource(
  services: Services,
  source: ImportSource,
  saving: Saving,
): Promise<SourceReport> {
  const name = nameOf(source);
  try {
    return { name, refusal: null, ...(await importContent(services, source, saving)) };
  } catch (error) {
    saving.signal.throwIfAborted();
    return { name, refusal: messageOf(error), recipes: [], calendar: null, skipped: [] };
  }
}
