import { Parser } from 'htmlparser2';
import type { Section } from './kinds.ts';

const UNSEEN = new Set(['script', 'style', 'template', 'noscript', 'svg', 'nav', 'title']);
const PARAGRAPHS = new Set(['p', 'ul', 'ol', 'dl', 'table', 'pre', 'blockquote', 'section', 'article', 'hr']);
const LINES = new Set(
  'br li tr dt dd div caption figcaption header footer aside address summary option'.split(' '),
);
const HEADING = /^h[1-6]$/;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[-|: ]+$/;

/** Gathers sections. A heading stays in the text, and one with nothing under it joins the next. */
function outline(): { heading: (title: string) => void; text: (text: string) => void; sections: Section[] } {
  let current: Section = { text: '', page: null, heading: null };
  let hasBody = false;
  const sections = [current];
  return {
    sections,
    heading(title) {
      if (hasBody) sections.push((current = { text: '', page: null, heading: null }));
      hasBody = false;
      current.heading = title;
      current.text += `\n${title}\n`;
    },
    text(text) {
      if (!hasBody && !text.trim()) return;
      hasBody = true;
      current.text += text;
    },
  };
}

/** The text that a reader of the page would see, without its menus. A table's row stays on one line. */
export function htmlSections(html: string): Section[] {
  const { heading, text, sections } = outline();
  const depth = { unseen: 0, cell: 0, pre: 0 };
  let title: string | undefined;

  function write(words: string): void {
    if (title === undefined) text(words);
    else title += words;
  }

  function pass(tag: string, step: 1 | -1): void {
    if (UNSEEN.has(tag)) depth.unseen += step;
    if (tag === 'pre') depth.pre += step;
    if (tag === 'td' || tag === 'th') {
      depth.cell += step;
      write(step === 1 ? ' ' : ' |');
    }
    if (tag === 'p' && depth.cell > 0) write(' ');
    else if (PARAGRAPHS.has(tag)) write('\n\n');
    else if (LINES.has(tag) && (step === 1 || tag === 'div')) write('\n');
  }

  new Parser({
    onopentagname(tag) {
      if (HEADING.test(tag)) title ??= '';
      else pass(tag, 1);
    },
    onclosetag(tag) {
      if (!HEADING.test(tag)) return pass(tag, -1);
      if (title?.trim()) heading(title.trim());
      title = undefined;
    },
    ontext(words) {
      if (depth.unseen === 0) write(depth.pre > 0 ? words : words.replace(/\s+/g, ' '));
    },
  }).end(html);
  return sections.map((section) => ({ ...section, text: section.text.replace(/ \|$/gm, '') }));
}

/** Markdown reads well as it is, so only its headings and the marks around words are taken up. */
export function markdownSections(markdown: string): Section[] {
  const { heading, text, sections } = outline();
  let fenced = false;
  for (const line of markdown.split(/\r\n?|\n/)) {
    const title = /^ {0,3}#{1,6}\s+(\S.*)/.exec(line)?.[1];
    if (/^\s*(```|~~~)/.test(line)) fenced = !fenced;
    else if (fenced) text(`${line}\n`);
    else if (title) heading(withoutMarks(title));
    else if (!TABLE_RULE.test(line)) text(`${withoutMarks(line)}\n`);
  }
  return sections;
}

function withoutMarks(line: string): string {
  return line.replace(/!\[([^[\]]*)\]\([^()]*\)/g, '$1').replace(/\*\*([^*]+)\*\*/g, '$1');
}
