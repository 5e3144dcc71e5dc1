import { isTag, isText, type AnyNode, type Element } from 'domhandler';
import { findAll, textContent } from 'domutils';
import { parseDocument } from 'htmlparser2';
import { oneLine } from './values.ts';

const SHORT_LINE = 60;

function named(names: RegExp, nodes: AnyNode[]): Element[] {
  return nodes.filter(isTag).filter(({ name }) => names.test(name));
}

/** A paragraph's lines, as its breaks divide them. */
function brokenLines(paragraph: Element): string[] {
  const flat = (node: AnyNode): string => {
    if (isText(node)) return node.data.replaceAll('\n', ' ');
    return !isTag(node) ? '' : node.name === 'br' ? '\n' : node.children.map(flat).join('');
  };
  return flat(paragraph).split('\n').map(oneLine);
}

function paragraphLines(paragraph: Element): string[] {
  const lines = brokenLines(paragraph);
  const text = lines.join(' ');
  const bold = findAll(({ name }) => name === 'strong', paragraph.children);
  if (text && lines.length === 1 && oneLine(textContent(bold)) === text) return ['', `**${text}**`];
  // Short lines stay together as a list does, and a sentence is a paragraph of its own.
  return text.length > SHORT_LINE || /[.!?。]$/.test(text) ? [...lines, ''] : lines;
}

/** A table whose cells hold whole lists only lays the page out, and is read a column at a time. */
function tableLines(table: Element): string[] {
  const rows = findAll(({ name }) => name === 'tr', table.children).map((row) =>
    named(/^t[dh]$/, row.children).map((cell) => linesOf(cell.children).filter(Boolean)),
  );
  if (rows.flat().every((cell) => cell.length <= 1))
    return rows.map((row) => `| ${row.map(([text = '']) => text).join(' | ')} |`);
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  return Array.from({ length: width }, (_, at) => rows.flatMap((row) => row[at] ?? [])).flat();
}

function listLines(list: Element): string[] {
  return named(/^li$/, list.children).flatMap((item, at) => {
    const inner = named(/^[ou]l$/, item.children);
    const own = item.children.filter((child) => !inner.some((each) => each === child));
    const mark = list.name === 'ol' ? `${at + 1}.` : '-';
    return [`${mark} ${oneLine(textContent(own))}`, ...inner.flatMap(listLines)];
  });
}

function linesOf(nodes: AnyNode[]): string[] {
  return nodes.filter(isTag).flatMap((element) => {
    const level = Number(/^h([1-6])$/.exec(element.name)?.[1]);
    if (level) return ['', `${'#'.repeat(level)} ${oneLine(textContent(element))}`];
    if (element.name === 'p') return paragraphLines(element);
    if (element.name === 'table') return tableLines(element);
    return /^[ou]l$/.test(element.name) ? listLines(element) : linesOf(element.children);
  });
}

/** A word processor's document, given as HTML, in the Markdown that the reader of text knows. */
export function markdownOf(html: string): string {
  return linesOf(parseDocument(html).children).join('\n');
}
