import { gathered, joined } from './ocr/columns.ts';
import { linesOf, type ReadStrip } from './ocr/lines.ts';
import type { Scan } from './ocr/scan.ts';
import { leftOf, lengthOf, rightOf, type Strip } from './ocr/strips.ts';
import type { Pdf } from './pdf.ts';

interface Piece extends Strip {
  text: string;
}

/** A scan or a photo may carry this much text of its own, such as a browser's header and footer. */
const CAPTION_CHARACTERS = 250;
const MOST_PIECES = 3000;
/** As shares of the type's size. */
const TYPE = { line: 1.3, smallLetters: 0.5, space: 0.15 };

/** A PDF says where each run of letters is, and a word's place in that is estimated. */
function stripOf(pieces: Piece[]): ReadStrip {
  const strip = joined(pieces);
  const size = strip.height / TYPE.line;
  const words: ReadStrip['words'] = [];
  for (const [at, piece] of pieces.entries()) {
    const before = pieces[at - 1];
    const touches = before && /\S$/.test(before.text) && leftOf(piece) - rightOf(before) < TYPE.space * size;
    const share = (letters: number): number =>
      (leftOf(piece) + (lengthOf(piece) * letters) / piece.text.length - leftOf(strip)) / lengthOf(strip);
    for (const { 0: text, index } of piece.text.matchAll(/[^\s，、。：；]+[，、。：；]?/g)) {
      const [last, to] = [words.at(-1), share(index + text.length)];
      if (last && touches && index === 0) Object.assign(last, { text: last.text + text, to });
      else words.push({ text, confidence: 100, from: share(index), to });
    }
  }
  return { ...strip, words, size: size * TYPE.smallLetters };
}

/** The text that a page holds itself, laid out as if it had been scanned. Undefined if the page must be. */
export async function ownText(pdf: Pdf, number: number): Promise<Scan | undefined> {
  const { OPS, Util } = await (await import('unpdf')).getResolvedPDFJS();
  const page = await pdf.getPage(number);
  const { width, height, transform } = page.getViewport({ scale: 1 });
  const pieces = (await page.getTextContent()).items.flatMap((item): Piece[] => {
    if (!('str' in item) || !item.str.trim() || item.width <= 0) return [];
    const [across = 0, down = 0, , tall = 0, x = 0, baseline = 0] = Util.transform(
      transform,
      item.transform,
    ) as number[];
    if (across <= 4 * Math.abs(down)) return [];
    const y = baseline - Math.abs(tall) / 3;
    return [
      {
        text: item.str,
        height: Math.abs(tall) * TYPE.line,
        spine: [
          { x, y },
          { x: x + item.width, y },
        ],
      },
    ];
  });
  const text = pieces.map((piece) => piece.text).join('');
  // A font that does not say which letters it draws gives signs of no alphabet.
  const unknown = text.match(/[\p{Cc}\p{Co}\ufffd]/gu)?.length ?? 0;
  if (unknown >= text.length / 5 || pieces.length > MOST_PIECES) return undefined;
  if (
    text.length < CAPTION_CHARACTERS &&
    (await page.getOperatorList()).fnArray.includes(OPS.paintImageXObject)
  )
    return undefined;
  return { quarterTurns: 0, width, height, lines: linesOf(gathered(pieces).map(stripOf)), content: 'typed' };
}
