const FENCE = /^\s*(?:(?:[-*+]|\d{1,9}[.)]) +)?(`{3,}(?=[^`]*$)|~{3,})/;
const LIST_ITEM = /^(?:[-*+]|\d{1,9}[.)])\s/;
const MARKS = /[*_~`[\]<>\\$]/g;
const FORMULA_EDGES = /\$\$|\\[[\]]/g;
const DEEP_NESTING = /^(?:[ \t]*(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])){12}/m;

/** A list this long is continued as a new block, so that streaming never parses much at once. */
const LONG_LIST = 4000;
/** Lines, table cells and formulas that one text may format. A 30,000-token reply has about 3,000 lines. */
const MAX_PARTS = 8000;
const MAX_BLOCK_CHARACTERS = 20_000;
/** Parsing takes time by the square of a block's emphasis and link marks. */
const MAX_BLOCK_MARKS = 1000;

function closes(fence: string, line: string): boolean {
  const marks = line.trim();
  return marks.startsWith(fence) && /^(?:`+|~+)$/.test(marks);
}

/**
 * Cuts Markdown where each part parses alone as it would in the whole, in one pass. The parts join to the
 * text again, and text added at the end leaves all but the last two as they were. `rest` is what
 * is too much to format.
 */
export function splitBlocks(text: string): { blocks: string[]; rest: string } {
  const blocks: string[] = [];
  let parts = 0;
  let start = 0;
  let fence: string | undefined;
  let afterBreak = false;
  let inList = false;
  let edges = 0;
  let inFormula = false;
  for (let at = 0; at < text.length;) {
    const end = text.indexOf('\n', at) + 1 || text.length;
    const line = text.slice(at, end);
    if (fence) {
      afterBreak = closes(fence, line);
      if (afterBreak) fence = undefined;
    } else {
      parts += line.split(/[|$]|\\\(/).length;
      if (parts > MAX_PARTS) return { blocks, rest: text.slice(start) };
      fence = FENCE.exec(line)?.[1];
      if (/^\S/.test(line) && !inFormula) {
        const item = LIST_ITEM.test(line);
        const cut: boolean = item && inList ? at - start > LONG_LIST : afterBreak || fence !== undefined;
        if (cut && at > start) {
          blocks.push(text.slice(start, at));
          start = at;
          edges = 0;
        }
        inList = item || (inList && !cut);
      }
      afterBreak = line.trim() === '';
      edges += line.match(FORMULA_EDGES)?.length ?? 0;
      // A formula that opens on a line of its own may hold blank lines.
      inFormula = edges % 2 === 1 && (inFormula || ['$$', '\\['].includes(line.trim()));
    }
    at = end;
  }
  return { blocks: [...blocks, text.slice(start)], rest: '' };
}

/** Short rows are padded to the header's width, so a table can have far more cells than characters. */
function tableCells(block: string): number {
  const lines = block.split('\n');
  const rule = lines.findIndex((line) => line.includes('|') && line.includes('-') && !/[^\s|:>-]/.test(line));
  if (rule < 0) return 0;
  return Math.max(...lines.map((line) => line.split('|').length)) * (lines.length - rule);
}

/** Whether a block can be parsed and drawn without holding up the window. */
export function isAffordable(block: string): boolean {
  if (block.length > MAX_BLOCK_CHARACTERS || DEEP_NESTING.test(block)) return false;
  return (block.match(MARKS)?.length ?? 0) <= MAX_BLOCK_MARKS && tableCells(block) <= 2 * block.length;
}

/** The parts of a block that is one fenced piece of code, which needs no parser and so has no limit. */
export function fencedCode(block: string): { language: string; code: string } | undefined {
  if (!/^[`~]/.test(block)) return undefined;
  const [opening = '', ...lines] = block.trimEnd().split('\n');
  const fence = FENCE.exec(opening)?.[1];
  if (!fence) return undefined;
  const closing = lines.findIndex((line) => closes(fence, line));
  if (closing >= 0 && closing < lines.length - 1) return undefined;
  return {
    language: opening.slice(fence.length),
    code: (closing < 0 ? lines : lines.slice(0, -1)).join('\n'),
  };
}
