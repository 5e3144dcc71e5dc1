import { existsSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { renameDurably } from '#main/storage/durable.ts';

/** Replaces a file's content all at once, so that a full disk or a crash leaves the earlier one. A link stays a link. */
export function writeWhole(path: string, text: string): void {
  const target = existsSync(path) ? realpathSync(path) : path;
  const draft = `${target}.saving`;
  try {
    writeFileSync(draft, text, { mode: 0o600, flush: true });
    renameDurably(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
