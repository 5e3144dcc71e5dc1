// Ingredient lines read from photos. `--bent` scores generated pages instead, and `--tesseract` leaves out the photo reader.
//   npm run bench -- extraction [--bent] [--tesseract] [--only NAME]
import { createHash, randomUUID } from 'node:crypto';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { openCore } from '#main/core.ts';
import { foldedWords } from '#shared/fold.ts';
import { parseIngredient } from '#shared/ingredients/index.ts';
import { PHOTO_READER_COPY } from '../scripts/setup/photo-reader.js';
import { bentPages } from './extraction/bent-pages.ts';
import labels from './extraction/labels.json' with { type: 'json' };
import { dataPath, share } from './support.ts';

/** Model-labelled. Pages that are not in the public domain have only the `fingerprint` of each line. */
interface Label {
  file: string;
  /** For a page that is not a file. */
  bytes?: Buffer;
  writing: string;
  lines?: string[];
  fingerprints?: string[];
}

/** The same for two lines when the parser finds the same amount, unit and name in them. */
function fingerprint(line: string): string {
  const { amount, name } = parseIngredient(line);
  const parts = [amount?.quantity, amount?.quantityMax, amount?.unit, foldedWords(name).join('')];
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 12);
}

/** `HEARTH_BENCH_CONFIG` names a config.yaml whose `vision` profile is to be scored. Without it, no model is used. */
export async function run(args: string[]): Promise<void> {
  const { bent, tesseract, only } = parseArgs({
    args,
    options: {
      bent: { type: 'boolean' },
      tesseract: { type: 'boolean' },
      only: { type: 'string', default: '' },
    },
  }).values;
  const pages: Label[] = bent ? bentPages().map((page) => ({ ...page, writing: 'print' })) : labels;
  const home = mkdtempSync(join(tmpdir(), 'hearth-bench-'));
  const config = process.env.HEARTH_BENCH_CONFIG;
  if (config) copyFileSync(config, join(home, 'config.yaml'));
  const core = openCore(home);
  const read: { writing: string; right: boolean; flagged: boolean }[] = [];
  const labelled: Record<string, number> = {};
  console.log('Ingredient lines from photos: amount, unit and name all right, against model-labelled lines');
  try {
    if (!tesseract)
      await core.call('settings.set', { changes: [{ path: ['photoReader'], value: PHOTO_READER_COPY }] });
    for (const { file, bytes, writing, lines = [], fingerprints = lines.map(fingerprint) } of pages) {
      if (!file.includes(only)) continue;
      const [started, used] = [performance.now(), process.cpuUsage()];
      const reading = await core.call('extraction.read', {
        id: randomUUID(),
        sources: [
          bytes ? { name: file, base64: bytes.toString('base64') } : { path: dataPath('photos', file) },
        ],
      });
      const seconds = ((performance.now() - started) / 1000).toFixed(1);
      const { user, system } = process.cpuUsage(used);
      const left = [...fingerprints];
      for (const { recipe, evidence } of reading?.recipes ?? []) {
        for (const [index, { text }] of recipe.ingredients.entries()) {
          const at = left.indexOf(fingerprint(text));
          if (at >= 0) left.splice(at, 1);
          read.push({ writing, right: at >= 0, flagged: Boolean(evidence[index]?.doubts.length) });
        }
      }
      labelled[writing] = (labelled[writing] ?? 0) + fingerprints.length;
      const score = `${fingerprints.length - left.length}/${fingerprints.length}`;
      console.log(
        `  ${file.padEnd(36)} ${score.padStart(5)}  ${reading?.outcome}, ${reading?.model ?? 'no model'}, ${seconds} s, ${((user + system) / 1e6).toFixed(1)} s of CPU`,
      );
    }
  } finally {
    await core.close();
    rmSync(home, { recursive: true });
  }

  for (const [writing, total] of Object.entries(labelled)) {
    if (total === 0) continue;
    const right = read.filter((line) => line.writing === writing && line.right).length;
    console.log(`  ${writing} ${share(right, total)}, aim ${writing === 'print' ? 95 : 60}%`);
  }
  for (const right of [false, true]) {
    const lines = read.filter((line) => line.right === right);
    const flagged =
      lines.length > 0 ? share(lines.filter((line) => line.flagged).length, lines.length) : 'none to flag';
    console.log(
      `  ${right ? 'right' : 'wrong'} lines flagged ${flagged}, aim ${right ? '20% at most' : '80%'}`,
    );
  }
}
