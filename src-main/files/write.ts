import { randomUUID } from 'node:crypto';
import { access, chmod, constants, copyFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { flushFolder } from '#main/storage/durable.ts';
import { HearthError } from '#shared/errors.ts';
import { t } from '#shared/text.ts';
import type { Change } from './change.ts';
import { unifiedDiff } from './diff.ts';
import { inspect } from './disk.ts';
import { checkSize, readText } from './read.ts';
import { relocate, withParents } from './relocate.ts';
import { openScope } from './scope.ts';
import { withEnding } from './select.ts';
import { fingerprintOf, survey } from './survey.ts';
import { keepInTrash, type FileServices } from './trash.ts';

/** Writes the text in full beside `path`, then lets `publish` put it in place. */
async function viaDraft(
  path: string,
  text: string,
  mode: number,
  publish: (draft: string) => Promise<void>,
): Promise<void> {
  const draft = join(dirname(path), `.hearth-${randomUUID()}`);
  await withParents(path, async () => {
    // So that a refusal names the folder, not the draft.
    await access(dirname(path), constants.W_OK);
    try {
      await writeFile(draft, text, { flag: 'wx', mode, flush: true });
      await publish(draft);
      flushFolder(dirname(path));
    } finally {
      await rm(draft, { force: true });
    }
  });
}

/** Adds lines to a text, in its own style of line ending. */
function extended(text: string, lines: string): string {
  const ending = text.includes('\r\n') ? '\r\n' : '\n';
  const ended = (part: string): string => (part === '' || part.endsWith('\n') ? part : part + ending);
  return ended(text) + ended(lines.replace(/\r?\n/g, ending));
}

export async function planWrite(
  services: FileServices,
  args: { path: string; content: string; append?: boolean },
  signal: AbortSignal,
): Promise<Change> {
  const scope = await openScope(services);
  const named = await scope.locate(args.path);
  const place = args.append ? await withEnding(scope, named) : named;
  const { path, name, folder } = place;
  if (/[/\\]$/.test(args.path)) throw new HearthError('files.kind.folder', { path: name });
  const stats = await inspect(path);
  const before = stats && (await readText(place, stats, signal));
  if (stats) await access(path, constants.W_OK);
  const after = args.append ? extended(before ?? '', args.content) : args.content;
  const bytes = Buffer.byteLength(after);
  checkSize(name, bytes);
  const old = await survey(path, signal);
  const kind = stats ? (args.append ? 'append' : 'replace') : 'create';

  async function replace(draft: string, mode: number): Promise<void> {
    await chmod(draft, mode);
    await keepInTrash(services, 'replaced', [old], async (copies) => {
      try {
        for (const { from, to } of copies) await copyFile(from, to);
        signal.throwIfAborted();
        await rename(draft, path);
      } catch (error) {
        for (const { to } of copies) await rm(to, { force: true });
        throw error;
      }
    });
  }

  return {
    preview: async () => ({
      action: t(`files.write.${kind}.action`, { name }),
      ...(stats && { detail: t('files.write.kept') }),
      items: [path],
      diff: await unifiedDiff(path, before, after),
      folder,
      fingerprint: fingerprintOf([old.stamp, before ?? '']),
    }),
    async apply() {
      signal.throwIfAborted();
      if (stats) await viaDraft(path, after, 0o600, (draft) => replace(draft, Number(stats.mode) & 0o7777));
      else await viaDraft(path, after, 0o666, (draft) => relocate({ from: draft, to: path }));
      const title = t(`files.write.${kind}.done`, { name });
      return {
        text: title,
        data: { path, bytes },
        card: { kind: 'note', title, detail: stats ? t('files.write.kept') : path },
      };
    },
  };
}
