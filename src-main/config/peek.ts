import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseDocument } from 'yaml';
import { decodeText } from '#main/decode.ts';

/** One setting, before the data folder is open. A mistake in any other does not matter, and one in this gives nothing. */
export function peekSetting<Choice>(
  home: string,
  path: string[],
  choices: readonly Choice[],
): Choice | undefined {
  try {
    const chosen = parseDocument(decodeText(readFileSync(join(home, 'config.yaml')))).getIn(path);
    return choices.find((choice) => choice === chosen);
  } catch {
    return undefined;
  }
}
