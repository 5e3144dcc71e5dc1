import { isNode, LineCounter, parseDocument, type Document } from 'yaml';
import type { z } from 'zod';
import { HearthError, messageOf } from '#shared/errors.ts';
import { t } from '#shared/text.ts';

/** A key with nothing after it reads as null, and means "not set". */
export function withoutEmptyKeys(value: unknown): unknown {
  if (value === null || typeof value !== 'object' || Array.isArray(value)) return value;
  const entries = Object.entries(value).filter(([, inner]) => inner !== null);
  return Object.fromEntries(entries.map(([key, inner]) => [key, withoutEmptyKeys(inner)]));
}

function offsetOf(document: Document, path: PropertyKey[]): number {
  const node = document.getIn(path, true);
  if (isNode(node) && node.range) return node.range[0];
  return path.length > 0 ? offsetOf(document, path.slice(0, -1)) : 0;
}

/** Parses and validates YAML that starts on line `firstLine` of `file`. An error names the file and line. */
export function readYaml<Value>(text: string, schema: z.ZodType<Value>, file: string, firstLine = 1): Value {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });

  function fail(offset: number, cause: string): never {
    const line = lineCounter.linePos(offset).line + firstLine - 1;
    throw new HearthError('core.config.invalid', { file, line, cause });
  }

  function contents(): unknown {
    try {
      return document.toJS() ?? {};
    } catch (error) {
      return fail(0, messageOf(error));
    }
  }

  const [syntax] = document.errors;
  if (syntax) fail(syntax.pos[0], syntax.message);
  const parsed = schema.safeParse(withoutEmptyKeys(contents()));
  if (parsed.success) return parsed.data;
  const { path = [], message = '' } = parsed.error.issues[0] ?? {};
  return fail(offsetOf(document, path), path.length > 0 ? `${path.join('.')}: ${message}` : message);
}

/** Reads a Markdown file that starts with YAML between two lines of dashes. */
export function readFrontMatter<Value>(
  text: string,
  schema: z.ZodType<Value>,
  file: string,
): { settings: Value; body: string } {
  const lines = text.split(/\r\n?|\n/);
  const start = lines.findIndex((line) => line.trim() !== '');
  const end = lines.findIndex((line, index) => index > start && line.trimEnd() === '---');
  if (lines[start]?.trim() !== '---' || end < 0) {
    throw new HearthError('core.config.invalid', { file, line: 1, cause: t('agents.problem.noFrontMatter') });
  }
  const settings = readYaml(lines.slice(start + 1, end).join('\n'), schema, file, start + 2);
  return {
    settings,
    body: lines
      .slice(end + 1)
      .join('\n')
      .trim(),
  };
}
