import Papa from 'papaparse';
import type { Section } from './kinds.ts';

export interface Table {
  name: string | null;
  rows: string[][];
}

export const DELIMITERS = [',', ';', '\t', '|'];

/** The rows of a CSV file. It is not `whole` when it ends inside a quoted cell. */
export function readCsv(text: string, delimiter?: string): { rows: string[][]; whole: boolean } {
  const { data, errors } = Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), {
    delimiter,
    delimitersToGuess: DELIMITERS,
    skipEmptyLines: 'greedy',
  });
  return { rows: data, whole: !errors.some(({ code }) => code === 'MissingQuotes') };
}

/** A row is a line, with a bar between its cells, as in a table of any other document. */
export function tableSection({ name, rows }: Table): Section {
  const tidy = rows.map((row) => row.map((cell) => cell.replace(/\s+/g, ' ').trim()));
  const filled = tidy.filter((row) => row.some(Boolean));
  const margin = filled.reduce((least, row) => Math.min(least, row.findIndex(Boolean)), Infinity);
  const lines = filled.map((row) => row.slice(margin, row.findLastIndex(Boolean) + 1).join(' | '));
  return { text: lines.join('\n'), page: null, heading: name };
}
