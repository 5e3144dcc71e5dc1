import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeArchive } from '#main/backups/archive.ts';
import { filesAt } from '#main/backups/parts.ts';
import { tempFolder } from '#tests/support/core.ts';

test('an archive that is stopped, or whose file cannot be read, gives that cause and leaves nothing', async () => {
  const [from, into] = [tempFolder({ 'photos/flan.jpg': Buffer.alloc(5e6) }), tempFolder()];
  const [photo] = await filesAt(from, 'photos');
  const stop = new AbortController();

  const unreadable = writeArchive(
    join(into, 'all.zip'),
    [{ ...photo, path: from }],
    { madeAt: 0 },
    stop.signal,
  );
  await expect(unreadable).rejects.toMatchObject({ syscall: expect.any(String) });
  const stopped = writeArchive(join(into, 'all.zip'), [photo], { madeAt: 0 }, stop.signal);
  setImmediate(() => stop.abort());
  await expect(stopped).rejects.toMatchObject({ name: 'AbortError' });
  expect(readdirSync(into)).toEqual([]);
});
