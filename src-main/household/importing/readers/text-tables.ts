import { fold } from '#shared/fold.ts';

const RULE = /^(?=.*\|)(?=.*-)[-|: ]+$/;
const AMOUNT = /^[\d¼-¾⅐-⅞]/;
const BARE_NUMBER = /^[\d¼-¾⅐-⅞\s.,/–-]+$/;
const AMOUNT_COLUMN = /^(amounts?|quantity|qty|cantidad|quantitat|so luong|[用数]量)$/;

/** "oats | 200 | g | rolled" is "200 g oats, rolled". */
function ingredientLine(cells: string[]): string {
  const words = cells.filter(Boolean);
  const at = words.findIndex((cell) => AMOUNT.test(cell));
  const withUnit = words.length > 2 && BARE_NUMBER.test(words[at] ?? '');
  const amount = at < 0 ? [] : words.splice(at, withUnit ? 2 : 1);
  return `- ${[...amount, words.join(', ')].join(' ')}`;
}

/** Writes a table of ingredients as a list. `sectionOf` says which part of a recipe a heading starts. */
export function withoutTables(lines: string[], sectionOf: (text: string) => string | null): string[] {
  if (!lines.some((line) => line.includes('|'))) return lines;
  let section: string | null = null;
  let inTable = false;
  return lines.flatMap((line, at) => {
    const aboveRule = RULE.test(lines[at + 1] ?? '');
    const first = !inTable;
    inTable = line.includes('|') && (inTable || aboveRule || line.startsWith('|'));
    if (!inTable) {
      section = sectionOf(line.replace(/\*+$/, '')) ?? section;
      return [line];
    }
    if (RULE.test(line)) return [];
    const cells = line.split('|').map((cell) => cell.replaceAll('**', '').trim());
    const heading = first && cells.find((cell) => sectionOf(cell) === 'ingredients');
    if (heading && section !== 'ingredients') {
      section = 'ingredients';
      return [heading];
    }
    if (section !== 'ingredients') return [line];
    const namesColumns = heading || aboveRule || cells.some((cell) => AMOUNT_COLUMN.test(fold(cell)));
    return namesColumns && !cells.some((cell) => AMOUNT.test(cell)) ? [] : [ingredientLine(cells)];
  });
}
