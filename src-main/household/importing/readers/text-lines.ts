import { HearthError } from '#shared/errors.ts';
import { fold } from '#shared/fold.ts';
import { MAX_TEXT_LINES } from '../limits.ts';
import { BULLET, STEP_NUMBER } from './lines.ts';
import { withoutTables } from './text-tables.ts';
import { oneLine } from './values.ts';

export type Section = 'ingredients' | 'steps' | 'notes';

/** A line of text or Markdown. */
export interface Line {
  /** Without its marks. Empty for a blank line. */
  text: string;
  /** 1 to 6 for a Markdown heading, else 0. */
  level: number;
  mark: 'bullet' | 'number' | 'bold' | null;
  /** A list item's bullet or number, as written. */
  lead?: string;
  /** The part of a recipe that this line is the heading of. */
  section: Section | null;
}

/** Folded, in English, Spanish, Catalan, Vietnamese and Chinese. */
const SECTION_WORDS: [Section, string][] = [
  [
    'ingredients',
    "ingredient(?:e?s)?|(?:what )?you(?:'ll| will)? need|nguyen lieu|thanh phan|[材原用配主]料|食材",
  ],
  [
    'steps',
    'method|directions|instructions|steps|preparation|procedure|preparacion?|elaboracion?|instruc+ion(?:e?s)|pass?os|procedimiento|procediment|modo de preparacion|cach (?:lam|nau|che bien)|thuc hien|huong dan|cac buoc|做法|步骤|制作(?:方法|步骤)',
  ],
  [
    'notes',
    'notes?|tips?|variations|notas?|consejos|trucos|variantes|variants|historia|consells|ghi chu|luu y|meo|小?贴士|备注|nutrition(?:al)?(?: facts| info(?:rmation)?)?|(?:informacion?|valore?s?) nutriciona(?:l|les|ls)|(?:thong tin )?dinh duong|营养(?:成分|信息)?',
  ],
];
const HEADINGS = SECTION_WORDS.map(([section, words]) => ({
  section,
  // "Ingredients", "Ingredientes para 4 personas", "Ingredients (serves 2):"
  pattern: new RegExp(`^(?:${words})(?: ?\\(.{1,40}\\)| (?:for|para|per|cho) [^.:]{1,40})? ?:?$`),
}));

export function sectionOf(text: string): Section | null {
  if (text.length > 80) return null;
  const words = fold(text).replace(/^[^\p{L}]+|[】\]]/gu, '');
  return HEADINGS.find(({ pattern }) => pattern.test(words))?.section ?? null;
}

export function withoutEmphasis(text: string): string {
  return text
    .replace(/!\[\[[^[\]]*\]\]/g, '')
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]|]*)\]\]/g, '$1')
    .replace(/(?<!\\)!\[[^[\]]*\]\([^()]*\)/g, '')
    .replace(/(?<!\\)\[([^[\]]+)\]\([^()]*\)/g, '$1')
    .replace(/(?<![\\\w])(\*{1,2}|_{1,2})(?=\S)([^*_]*[^*_\s\\])\1(?!\w)/g, '$2')
    .replace(/\\([!-/:-@[-`{-~])/g, '$1')
    .trim();
}

function readLine(written: string, next: string): Line {
  if (!written) return { text: '', level: 0, mark: null, section: null };
  const hashes = /^(#{1,6})(?:\s+|$|(?=\p{L}))/u.exec(written);
  const underlined = /^(={3,}|-{3,})$/.test(next) && !BULLET.test(written) && !/[.。]$/.test(written);
  const level = hashes?.[1]?.length ?? (underlined ? 1 + Number(next.startsWith('-')) : 0);
  const listed = level ? null : (BULLET.exec(written) ?? STEP_NUMBER.exec(written));
  const text = withoutEmphasis(written.slice((hashes ?? listed)?.[0].length));
  if (listed)
    return { text, level, mark: BULLET.test(written) ? 'bullet' : 'number', lead: listed[0], section: null };
  return { text, level, mark: /^\*\*[^*]+\*\*:?$/.test(written) ? 'bold' : null, section: sectionOf(text) };
}

/** "Ingredients: 2 eggs, 1 onion" becomes a heading and its lines. */
function unfolded(written: string): string[] {
  const [, label = '', rest = ''] = /^([\p{L} ]{2,30})[:：]\s*(\S.*)$/u.exec(written) ?? [];
  const section = sectionOf(label);
  if (!section || /^\d+\s*(min|h|ph|分)/i.test(rest)) return [written];
  return [label, ...(section === 'ingredients' ? rest.split(/[,;]\s+|[，、；]/) : [rest])];
}

/** Rules, and commands for a typesetter such as `\photo{…}`, say nothing. */
const DECORATION = /^(?:[-=_*]{3,}|```\w*|\\[a-z]+(?:\{[^{}]*\})*|<!--.*-->)$/;

/** The buttons of a recipe site, which come along when its page is copied. */
const SCALES = /(?<!\S)(?:(?:\d(?:[./]\d)?|½)[x×] ?){2,5}$/i;
const BUTTONS =
  /^(?:(?:US(?: Customary)?|Metric|Imperial)(?: ?[-–]? ?(?:US(?: Customary)?|Metric|Imperial))+|(?:Cook Mode ?)?Prevent your screen from going dark|Cook Mode|(?:(?:Jump to|Print|Pin|Save|Rate) Recipe ?)+)$/i;

function withoutButtons(line: string): string {
  return line.replace(SCALES, '').trim().replace(BUTTONS, '');
}

export function readLines(text: string): Line[] {
  const trimmed = text
    .normalize('NFC')
    .split(/\r\n|[\r\n]/, MAX_TEXT_LINES + 1)
    .map((line) => withoutButtons(oneLine(line)));
  if (trimmed.length > MAX_TEXT_LINES)
    throw new HearthError('importing.refused.tooManyLines', { limit: MAX_TEXT_LINES });
  const listed = withoutTables(trimmed, sectionOf);
  const written = listed.some((line) => /^#+ /.test(line) && sectionOf(line))
    ? listed
    : listed.flatMap(unfolded);
  const lines = written.map((line, at) => readLine(DECORATION.test(line) ? '' : line, written[at + 1] ?? ''));
  // Where the parts have Markdown headings, a bare "Notes" or a lesser heading is only text.
  const levels = new Map(
    lines
      .filter(({ level }) => level)
      .reverse()
      .map(({ section, level }) => [section, level]),
  );
  const [ingredients = 0, steps = 0] = [levels.get('ingredients'), levels.get('steps')];
  if (!ingredients || !steps) return lines;
  const isPart = ({ level }: Line): boolean => level > 0 && level <= Math.max(ingredients, steps);
  return lines.map((line) => (isPart(line) ? line : { ...line, section: null }));
}
