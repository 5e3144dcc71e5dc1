import { parseDocument } from 'yaml';
import type { RecipeDraft } from '#shared/recipes.ts';
import { readFields } from './fields.ts';
import { isFields, listOf, textOf } from './values.ts';

const FRONT_MATTER = /^\s*---[ \t]*[\r\n]([^]{0,20000}?)[\r\n]---[ \t]*(?![^\r\n])/;

/** Parts a note, as Obsidian and site builders keep one, into what its front matter says and the rest. */
export function splitFrontMatter(text: string): { said: Partial<RecipeDraft>; body: string } {
  const [whole = '', yaml = ''] = FRONT_MATTER.exec(text) ?? [];
  const values: unknown = parseDocument(yaml.replace(/\r\n?/g, '\n'), { schema: 'failsafe' }).toJS();
  if (!isFields(values)) return { said: {}, body: text };
  const said = readFields(
    Object.entries(values).map(([name, value]) => [name, listOf(value).map(textOf).join('\n')]),
  );
  // Anything else between two rules is part of the text.
  const isMatter = Object.keys(values).every((name) => /^[\p{L}\d _-]+$/u.test(name));
  return isMatter ? { said, body: text.slice(whole.length) } : { said: {}, body: text };
}
