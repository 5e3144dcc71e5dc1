import { quantile } from '#main/media/index.ts';
import { hasAmount, isFact, lengthInWords, type Line, STEP_NUMBER } from './lines.ts';

/** A title and the lines under it. */
export interface Stretch {
  title: string;
  titleLines: Line[];
  body: Line[];
}

const RECIPE_NUMBER = /^(?:No\. ?)?[\dIl]{1,3}(?:[.,]?[—–-]+|\. )\s*(?=\p{Lu})/u;
/** Capitals are about this much taller than small letters. */
const CAPITAL_HEIGHT = 1.45;

function inCapitals(text: string): boolean {
  const capitals = text.match(/\p{Lu}/gu)?.length ?? 0;
  return capitals >= 4 && capitals > 2.5 * (text.match(/\p{Ll}/gu)?.length ?? 0);
}

const typeSize = ({ text, size }: Line): number => (inCapitals(text) ? size / CAPITAL_HEIGHT : size);

function opensList(lines: Line[]): boolean {
  const [first] = lines;
  return first !== undefined && (first.section === 'ingredients' || isFact(first) || hasAmount(first.words));
}

function looksLikeTitle(line: Line, before: Line | undefined, after: Line[], bodySize: number): boolean {
  const { text, words } = line;
  if (
    line.section ||
    isFact(line) ||
    text.length < 2 ||
    lengthInWords(text) > 12 ||
    (/[:：,]$|^\p{Ll}/u.test(text) && !inCapitals(text))
  )
    return false;
  if (RECIPE_NUMBER.test(text) && (inCapitals(text) || after[0]?.section === 'ingredients')) return true;
  if (hasAmount(words) && /^\P{L}/u.test(text)) return false;
  if (inCapitals(text)) return true;
  if (STEP_NUMBER.test(text)) return false;
  const apart =
    before?.page !== line.page || line.top < before.top || line.top - before.bottom > 1.5 * bodySize;
  if (!apart || before?.section === 'ingredients') return false;
  // Handwriting varies in size, so the first line of a paragraph can look large.
  const runsOn =
    lengthInWords(text) > 5 &&
    before &&
    !opensList(after) &&
    (after[0]?.top ?? Infinity) - line.bottom < 0.6 * line.size;
  if (line.size > 1.25 * bodySize && !/[.。]$/.test(text) && !runsOn) return true;
  const followsMethod = !before || (/[.!。]$/.test(before.text) && !hasAmount(before.words));
  return (
    followsMethod &&
    lengthInWords(text) <= 8 &&
    !hasAmount(words) &&
    (opensList(after) || (!before && !/[.。]$/.test(text)))
  );
}

/** "For the sauce" heads part of a list, and a sidebar's heading is smaller than the title. Neither starts a recipe. */
function isSubheading(line: Line, { titleLines: [title], body }: Stretch, after: Line[]): boolean {
  if (!title || body.length === 0) return false;
  const listed = body.findLastIndex(({ section, words }) => section === 'ingredients' || hasAmount(words));
  const hasMethod =
    listed >= 0 && body.slice(listed + 1).some(({ section, text }) => section ?? lengthInWords(text) > 7);
  const inList = listed >= 0 && !hasMethod && after[0]?.section !== 'ingredients';
  const lesser = typeSize(line) < typeSize(title) / 1.25;
  return (lesser && !hasMethod) || (inList && /^(for|para|per|phần) /i.test(line.text));
}

function continuesTitle(line: Line, { titleLines, body }: Stretch): boolean {
  const last = titleLines.at(-1);
  if (!last || body.length > 0 || /[.。]$/.test(last.text) || line.page !== last.page) return false;
  const alike =
    Math.abs(Math.log(typeSize(line) / typeSize(last))) < 0.18 &&
    inCapitals(line.text) === inCapitals(last.text);
  return (
    alike &&
    line.top > last.top &&
    line.top - last.bottom < 1.2 * line.size &&
    !line.section &&
    !hasAmount(line.words)
  );
}

function titleOf(lines: Line[]): string {
  const text = lines
    .map((line) => line.text)
    .join(' ')
    .replace(RECIPE_NUMBER, '')
    .replace(/^[^\p{L}\d]+|[.,\s]+$/gu, '');
  return inCapitals(text) ? text.charAt(0) + text.slice(1).toLowerCase() : text;
}

/** Splits the lines at each title. What comes before the first has an empty one. */
export function stretchesOf(lines: Line[]): Stretch[] {
  let current: Stretch = { title: '', titleLines: [], body: [] };
  const stretches = [current];
  const bodySizes = new Map(
    [...Map.groupBy(lines, ({ page }) => page)].map(([page, own]) => [
      page,
      quantile(
        own.map(({ size }) => size),
        0.4,
      ),
    ]),
  );
  for (const [at, line] of lines.entries()) {
    const after = lines.slice(at + 1, at + 3);
    const bodySize = bodySizes.get(line.page) ?? line.size;
    const standsOut = inCapitals(line.text) || line.size > 1.25 * bodySize;
    if (standsOut && continuesTitle(line, current)) current.titleLines.push(line);
    else if (looksLikeTitle(line, lines[at - 1], after, bodySize) && !isSubheading(line, current, after)) {
      current = { title: '', titleLines: [line], body: [] };
      stretches.push(current);
    } else current.body.push(line);
  }
  return stretches
    .filter(({ body }) => body.length > 0)
    .map((stretch) => ({ ...stretch, title: titleOf(stretch.titleLines) }));
}
