import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseDocument, visit } from 'yaml';
import { writeWhole } from '#main/config/index.ts';
import { decodeText } from '#main/decode.ts';
import { CONFIG, isLoose } from './parts.ts';

/** In a folder that is about to be restored to `home`, points the settings at where its loose files will then be. */
export function rehomeSettings(folder: string, formerHome: string, home: string): void {
  const path = join(folder, CONFIG);
  if (!existsSync(path)) return;
  const moves = new Map<unknown, string>(
    readdirSync(folder)
      .filter(isLoose)
      .flatMap((name) => ['/', '\\'].map((slash) => [formerHome + slash + name, join(home, name)] as const)),
  );
  const document = parseDocument(decodeText(readFileSync(path)));
  let count = 0;
  visit(document, {
    Scalar(_, scalar) {
      if (moves.has(scalar.value)) [scalar.value, count] = [moves.get(scalar.value), count + 1];
    },
  });
  if (count > 0 && document.errors.length === 0) writeWhole(path, document.toString({ lineWidth: 0 }));
}
