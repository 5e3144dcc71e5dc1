import { widthOf } from '#main/media/index.ts';
import { foodsIn } from '#shared/food/index.ts';
import { LIKE_ONE, withAmountMended } from './amounts.ts';
import { hasAmount, isFact, isInstruction, lengthInWords, type Line, STEP_NUMBER } from './lines.ts';
import { isKnown } from './spelling.ts';
import { isUnit, type PageWord, textOf } from './words.ts';

/** One ingredient as printed. */
export interface Item {
  words: PageWord[];
  group: string | null;
}

/** The lines under a title, split at the ingredients. */
export interface Listing {
  before: Line[];
  items: Item[];
  after: Line[];
}

const LEADS_ON = /(?:[(-]|\b(?:or|and|of|to|in|for|with|into|plus|about|from|de|en|y|o|i|amb|con|para))$/;
const NUTRITION = /\b(?:k?cal|calories|protein|carb\w*|fib(?:re|er)|sodium|saturate\w*)\b/i;
const PREPARATION =
  /^(?:(?:well|\p{L}+ly) )?(?:\p{L}{3,}ed|beaten|cut)\b(?: (?:in|into|and|very|fine|small)\b.*)?$/u;

const namesFood = ({ text }: Pick<Line, 'text'>): boolean => foodsIn(text).length > 0;

function isProse(line: Line, next: Line | undefined): boolean {
  if (STEP_NUMBER.test(line.text) || isInstruction(line)) return true;
  const length = lengthInWords(textOf(withoutLeader(line.words)));
  if (hasAmount(line.words) && !/^\p{L}/u.test(textOf(withAmountMended(line.words))))
    return length > 8 && !namesFood(line) && !line.words.slice(0, 3).some(({ text }) => isUnit(text));
  const runsOn = next !== undefined && /^\p{Ll}/u.test(next.text) && lengthInWords(next.text) > 5;
  return length > 8 || (length > 5 && runsOn) || (length > 3 && /。$/.test(line.text));
}

/** Whether the line is the rest of the ingredient above it. */
function wraps(line: Line, above: Line, list: Line[]): boolean {
  if (line.page !== above.page || line.top < above.top || line.top - above.bottom > 2 * above.size)
    return false;
  const isOpen = above.text.lastIndexOf('(') > above.text.lastIndexOf(')') && line.text.includes(')');
  if (line.text.startsWith('(') || isOpen || LEADS_ON.test(above.text)) return true;
  if (above.text.endsWith(',')) return /^\p{Ll}/u.test(line.text) && !hasAmount(line.words);
  if (hasAmount(line.words) || /(?<!\b(?:oz|lb)s?)\.$/.test(above.text)) return false;
  const column = list.filter(
    ({ left, page }) => page === above.page && Math.abs(left - above.left) < 3 * above.size,
  );
  const firstWord = (widthOf(line) * ((line.words[0]?.text.length ?? 0) + 1)) / line.text.length;
  const full = above.right + firstWord > Math.max(...column.map(({ right }) => right)) - above.size;
  const indent = (line.left - above.left) / above.size;
  const hangs = indent > 0.7 && indent < 5;
  // "Finely chopped" is no ingredient, wherever it stands.
  const describes =
    /^\p{Ll}/u.test(line.text) && !namesFood(line) && line.words.every(({ text }) => isKnown(text));
  return (full && hangs) || describes;
}

/** Cuts words into ingredients, after each that `ends` one. */
function cut(words: PageWord[], ends: (word: PageWord, rest: PageWord[]) => boolean): PageWord[][] {
  const pieces: PageWord[][] = [[]];
  for (const [at, word] of words.entries()) {
    pieces.at(-1)?.push(word);
    if (at < words.length - 1 && ends(word, words.slice(at + 1, at + 5))) pieces.push([]);
  }
  return pieces;
}

function endsSentence({ text }: PageWord): boolean {
  return /\p{L}{2}\.$/u.test(text) && !isUnit(text);
}

/** Without the dots or the brace that lead to a price. */
function withoutLeader(words: PageWord[]): PageWord[] {
  const leader = words.findIndex(({ text }, at) => at > 0 && /^(?:[.…]{2,}|[{}|])/.test(text));
  const kept = leader < 0 ? words : words.slice(0, leader);
  return kept.length > 2 && /^[^\p{L}\d)%]$|^[1l]$/u.test(kept.at(-1)?.text ?? '') ? kept.slice(0, -1) : kept;
}

function isGroup({ text }: Line, list: Line[]): boolean {
  const heading = /^(?:\D+[:：]|(?:for the|para (?:el|la|los|las)|per a(?:l| la)) \D+)$/i.test(text);
  return heading || (/^[\p{Lu} ]{4,}$/u.test(text) && list.some((line) => /\p{Ll}{3}/u.test(line.text)));
}

function itemsOf(list: Line[]): Item[] {
  const items: Item[] = [];
  let group: string | null = null;
  for (const [at, line] of list.entries()) {
    const [above, last] = [list[at - 1], items.at(-1)];
    const wrapped = above && !above.section && !isGroup(above, list) && wraps(line, above, list);
    // "For the tin" may also be the end of an ingredient.
    if (line.section || (isGroup(line, list) && !(wrapped && /^\p{Ll}[^:]*$/u.test(line.text))))
      group = line.section ? null : line.text.replace(/[:：]$/, '');
    else if (last && wrapped) last.words.push(...withoutLeader(line.words));
    else {
      const pieces = cut(
        withoutLeader(line.words),
        (word, rest) =>
          endsSentence(word) && (hasAmount(rest) || /^\p{Lu}/u.test(textOf(rest))) && word.text.length > 4,
      );
      items.push(...pieces.map((words) => ({ words, group })));
    }
  }
  return items;
}

/** A list set a line at a time, from `start` to the first heading, step or sentence. */
function listAt(body: Line[], start: number): Listing {
  const length = body.slice(start).findIndex((line, at) => {
    if (line.section) return line.section !== 'ingredients';
    const above = at > 0 ? body[start + at - 1] : undefined;
    const hangs =
      above && /^\p{Ll}/u.test(line.text) && line.left > above.left && wraps(line, above, [above]);
    return !hangs && isProse(line, body[start + at + 1]);
  });
  const end = length < 0 ? body.length : start + length;
  const list = body.slice(start, end);
  return {
    before: [...body.slice(0, start), ...list.filter(isFact)],
    items: itemsOf(list.filter((line) => !isFact(line))),
    after: body.slice(end),
  };
}

/** A list run into the first sentence: "3 oz. butter, 2 eggs, salt; beat the…". */
function runInAt(body: Line[], start: number): Listing | undefined {
  const lines = body.slice(start, start + 8);
  const heading = lines.findIndex(({ section }) => section);
  const words = lines.slice(0, heading < 0 ? undefined : heading).flatMap((line) => line.words);
  const [sentence = []] = cut(
    words,
    (word, rest) => /[;:。]$/.test(word.text) || (endsSentence(word) && /^\p{Lu}\p{Ll}/u.test(textOf(rest))),
  );
  const startsMeasure = ([number, unit]: PageWord[]): boolean =>
    (/^[\d¼-¾]+$/.test(number?.text ?? '') || LIKE_ONE.test(number?.text ?? '')) && isUnit(unit?.text ?? '');
  const pieces = cut(sentence, (word, rest) =>
    /[,，、]$/.test(word.text)
      ? !PREPARATION.test(textOf(rest).replace(/[,.;].*/, ''))
      : (endsSentence(word) && hasAmount(rest)) ||
        (/\p{L}{4}$/u.test(word.text) && !/^(about|with|into|than)$/i.test(word.text) && startsMeasure(rest)),
  );
  const [first, ...next] = lines;
  const isOneALine =
    next.slice(0, 3).filter((line) => hasAmount(line.words) && !/,.*,/.test(line.text)).length > 1 &&
    !/,.*,/.test(first?.text ?? '');
  const amounts = pieces.filter(hasAmount).length;
  if (!first || !/[,，、]/.test(first.text) || isOneALine || amounts < 2) return undefined;
  if (!hasAmount(pieces[0] ?? []) && amounts < 0.6 * pieces.length) return undefined;
  const used = new Set(sentence);
  const after = body.slice(start).flatMap((line) => {
    const rest = line.words.filter((word) => !used.has(word));
    return rest.length > 0 ? { ...line, words: rest, text: textOf(rest) } : [];
  });
  const items = pieces.map((piece) => ({
    words: piece[0]?.text === 'and' ? piece.slice(1) : piece,
    group: null,
  }));
  return { before: body.slice(0, start), items, after };
}

/** A line in the middle of a paragraph may open with a number too. */
function carriesOn(line: Line, above: Line | undefined): boolean {
  if (!above || line.top < above.top || line.top - above.bottom > 1.5 * line.size) return false;
  return /[\p{Ll},]$/u.test(above.text) && lengthInWords(above.text) > 8 && !hasAmount(above.words);
}

/** The first list that shows itself only by its amounts. */
function listAmong(lines: Line[], isList: (items: Item[]) => boolean): Listing | undefined {
  for (const [at, line] of lines.entries()) {
    if (
      !hasAmount(line.words) ||
      isFact(line) ||
      isProse(line, lines[at + 1]) ||
      carriesOn(line, lines[at - 1])
    )
      continue;
    const inLine = (other: Line): boolean =>
      !/[.。]$/.test(other.text) &&
      lengthInWords(other.text) < 6 &&
      Math.abs(other.left - line.left) < 3 * line.size &&
      (namesFood(other) || isGroup(other, lines));
    const start = lines.slice(0, at).findLastIndex((other) => isFact(other) || !inLine(other)) + 1;
    const listing = listAt(lines, start);
    if (isList(listing.items)) return listing;
  }
  return undefined;
}

function firstListing(body: Line[]): Listing | undefined {
  const heading = body.findIndex(({ section }) => section === 'ingredients');
  if (heading >= 0) return runInAt(body, heading + 1) ?? listAt(body, heading + 1);
  const opening = body.findIndex((line) => !isFact(line));
  const method = body.findIndex(({ section }) => section === 'steps');
  const end = method < 0 ? body.length : method;
  const listing = listAmong(
    body.slice(0, end),
    (items) => items.filter(({ words }) => hasAmount(words)).length >= 2,
  );
  return (
    runInAt(body, Math.max(0, opening)) ??
    (listing && { ...listing, after: [...listing.after, ...body.slice(end)] })
  );
}

/** Lists that stand apart from the first, as in another column or under the method of another part. */
function otherLists(lines: Line[]): { items: Item[]; rest: Line[] } {
  const notes = lines.findIndex(({ section }) => section === 'notes');
  const end = notes < 0 ? lines.length : notes;
  const found = listAmong(lines.slice(0, end), (items) => {
    const texts = items.map(({ words }) => ({ text: textOf(withAmountMended(words)) }));
    const sure = texts.filter((each) => /^\p{N}[^.;]*(?:\. [^.;]*)?$/u.test(each.text) && namesFood(each));
    return sure.length >= Math.max(2, items.length / 2) && !texts.some(({ text }) => NUTRITION.test(text));
  });
  if (!found) return { items: [], rest: lines };
  const later = otherLists([...found.after, ...lines.slice(end)]);
  return { items: [...found.items, ...later.items], rest: [...found.before, ...later.rest] };
}

/** Finds the ingredients: under their heading, and wherever else amounts gather. */
export function findListing(body: Line[]): Listing {
  const first = firstListing(body) ?? { before: [], items: [], after: body };
  const [before, after] = [otherLists(first.before), otherLists(first.after)];
  return { before: before.rest, items: [...before.items, ...first.items, ...after.items], after: after.rest };
}
