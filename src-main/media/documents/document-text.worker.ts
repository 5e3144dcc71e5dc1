import { basename } from 'node:path';
import { serveJob } from '#main/tools/workers.ts';
import { HearthError } from '#shared/errors.ts';
import type { MediaSource } from '#shared/media.ts';
import { kindOf } from './kinds.ts';
import { checkLength, loadDocument, sectionsOf } from './sections.ts';

serveJob(async (source: MediaSource): Promise<string> => {
  const file = 'path' in source ? basename(source.path) : source.name;
  const bytes = 'path' in source ? loadDocument(source.path, file) : Buffer.from(source.base64, 'base64');
  const kind = kindOf(file);
  // Markdown is shown as it was written, like code.
  const sections = await sectionsOf(!kind || kind === 'markdown' ? 'text' : kind, bytes, file).catch(
    (error: unknown) => {
      throw kind ? error : new HearthError('review.attach.unknownKind', { file });
    },
  );
  const text = sections
    .map(({ heading, text }) => (heading && !text.includes(heading) ? `${heading}\n${text}` : text))
    .join('\n\n')
    .trim();
  checkLength(text.length, file);
  if (!text) throw new HearthError('knowledge.skip.empty', { file });
  return text;
});
