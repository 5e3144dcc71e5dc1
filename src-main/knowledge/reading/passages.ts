import type { Section } from '#main/media/documents/kinds.ts';

/** About 150 tokens: within every embedding model's window, and quick for a small model to read. */
const PASSAGE_WEIGHT = 600;
const HEADING_CHARACTERS = 120;
const COLUMNS_WEIGHT = 300;
/** Where a text that is too long is divided, in order of preference: paragraphs, sentences, lines, words. */
const BREAKS = [/(?<=\n\n)/, /(?<=[.!?]\s|[。！？；])/, /(?<=\n)/, /(?<=[ ，、])/];
const UNBROKEN = /.{1,90}/gsu;

/** A Chinese character takes as many tokens as about three letters. */
function weightOf(text: string): number {
  if (text.length > PASSAGE_WEIGHT) return text.length;
  return text.length + 2 * (text.match(/\p{sc=Han}/gu)?.length ?? 0);
}

function tidy(text: string): string {
  return text
    .toWellFormed()
    .normalize()
    .replace(/\r\n?|[\f\v\u0085\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\n\t]|[\u00ad\u200b\ufeff]/gu, '')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n');
}

function piecesOf(text: string, room: number, depth = 0): string[] {
  if (weightOf(text) <= room) return [text];
  const pattern = BREAKS[depth];
  if (!pattern) return text.match(UNBROKEN) ?? [];
  const table = depth === 1 && room === PASSAGE_WEIGHT && tablePieces(text);
  return table || text.split(pattern).flatMap((piece) => piecesOf(piece, room, depth + 1));
}

/** Cuts a paragraph between its rows, if it is a table, and heads each piece with the names of the columns. */
function tablePieces(paragraph: string): string[] | null {
  const lines = paragraph.trimEnd().split('\n');
  const widths = lines.map((line) => line.split(/(?<!\S)\|(?!\S)/).filter((cell) => cell.trim()).length);
  const usual = widths.toSorted((a, b) => a - b)[Math.floor(lines.length / 2)] ?? 0;
  // A title above the table fills fewer cells.
  const top = widths.findIndex((width) => width >= usual * 0.75);
  if (usual < 2 || lines.length - top < 3) return null;
  const above = lines.slice(0, top).join('\n');
  // A short title goes with the names of the columns.
  const first = weightOf(above) > HEADING_CHARACTERS ? top : 0;
  const names = lines.slice(first, top + 1).join('\n');
  const [columns = ''] = packed(piecesOf(names, COLUMNS_WEIGHT), COLUMNS_WEIGHT);
  const room = PASSAGE_WEIGHT - weightOf(columns) - 2;
  const rows = lines.slice(columns === names ? top + 1 : first).flatMap((row) => piecesOf(`${row}\n`, room));
  return [
    ...(first > 0 ? piecesOf(`${above}\n`, room) : []),
    ...packed(rows, room).map((some) => `${columns.trim()}\n${some.trim()}\n`),
  ];
}

function packed(pieces: string[], room: number): string[] {
  const texts: string[] = [];
  let [text, weight] = ['', 0];
  for (const piece of pieces) {
    const added = weightOf(piece);
    if (weight + added > room) {
      texts.push(text);
      [text, weight] = ['', 0];
    }
    text += piece;
    weight += added;
  }
  return [...texts, text];
}

/** Cuts sections into passages of a few sentences. Every word is in exactly one, except a table's headings. */
export function passagesOf(sections: Section[]): Section[] {
  return sections.flatMap(({ text, page, heading }) => {
    const title = heading && tidy(heading.slice(0, HEADING_CHARACTERS)).trim().replaceAll('\n', ' ');
    return packed(piecesOf(tidy(text), PASSAGE_WEIGHT), PASSAGE_WEIGHT)
      .filter((passage) => /[\p{L}\p{N}]/u.test(passage))
      .map((passage) => ({ text: passage.trim(), page, heading: title === '' ? null : title }));
  });
}
