import { isCollection, isScalar, parseDocument, type Document } from 'yaml';
import { matchesPatterns } from '#main/tools/patterns.ts';
import type { AgentText, FormChanges } from '#shared/commands/agents.ts';
import { HearthError } from '#shared/errors.ts';
import { textOrKey } from '#shared/text.ts';
import { parseAgentFile } from './agent-file.ts';

const PARTS = /^\s*---[ \t]*\n([^]*?)^---[ \t]*$\n?([^]*)/m;

/** The form of an agent's text, or the line that is wrong with it. */
export function readForm(text: string, toolNames: string[]): AgentText {
  try {
    const { name = '', description, prompt, model, readOnly, examples, tools } = parseAgentFile(text, '');
    const barring = ['*', ...tools.filter((pattern) => pattern.startsWith('!') && pattern.includes('*'))];
    const form = {
      name: textOrKey(name),
      description: textOrKey(description),
      prompt,
      model,
      readOnly,
      examples,
      tools: toolNames.filter((tool) => matchesPatterns(tools, tool)),
      barred: toolNames.filter((tool) => !matchesPatterns(barring, tool)),
    };
    return { text, form, problem: null };
  } catch (error) {
    if (!(error instanceof HearthError)) throw error;
    const { line = 1, cause = error.message } = error.values;
    return { text, form: null, problem: { line: Number(line), cause: String(cause) } };
  }
}

/** Wildcards stay as they are, since they also stand for the tools of servers that are not running. */
function withTicks(patterns: string[], ticks: Record<string, boolean>): string[] {
  return Object.entries(ticks).reduce((sofar, [tool, ticked]) => {
    const others = sofar.filter((pattern) => pattern !== tool && pattern !== `!${tool}`);
    return matchesPatterns(others, tool) === ticked ? others : [...others, ticked ? tool : `!${tool}`];
  }, patterns);
}

function put(document: Document, key: string, value: string | boolean | string[]): void {
  if (value === '') {
    if (document.has(key)) document.delete(key);
    return;
  }
  const old = document.get(key, true);
  const node = document.createNode(value, { flow: isCollection(old) ? old.flow : key === 'tools' });
  if (isScalar(old) || isCollection(old))
    Object.assign(node, { comment: old.comment, commentBefore: old.commentBefore });
  document.set(key, node);
}

/** The text with the form's changes in it. It must be a sound agent file. */
export function withChanges(text: string, changes: FormChanges): string {
  if (Object.keys(changes).length === 0) return text;
  const { prompt, tools, ...settings } = changes;
  const [, head = '', body = ''] = PARTS.exec(text.replace(/\r\n?/g, '\n')) ?? [];
  const document: Document = parseDocument(head);
  if (!isCollection(document.contents)) document.contents = document.createNode({});
  for (const [key, value] of Object.entries(settings))
    put(document, key, Array.isArray(value) ? value.map((line) => line.trim()).filter(Boolean) : value);
  if (tools) put(document, 'tools', withTicks(parseAgentFile(text, '').tools, tools));
  const written = document.toString({ lineWidth: 0, flowCollectionPadding: false, blockQuote: false });
  return `---\n${written}---\n${prompt === undefined ? body : `\n${prompt.trim()}\n`}`;
}
