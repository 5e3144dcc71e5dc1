// Markdown would read a formula's backslashes, bars and stars as its own. So each formula is sealed into one
// word before parsing, and opened again when it is drawn.

export interface Formula {
  /** As it was written, with its delimiters. */
  source: string;
  tex: string;
  /** It has a line to itself. */
  display: boolean;
}

const CODE =
  /^[ \t]*(?<fence>`{3,}|~{3,})[^`\n]*\n[^]*?(?:^[ \t]*\k<fence>|(?![^]))|(?<ticks>`+)[^\n]*?\k<ticks>/;
const FORMULAS = [
  // One that is still arriving runs to the end.
  /(?<=^[ \t]*)(?:\$\$[ \t]*\n(?![^]*\$\$)|\\\[[ \t]*\n(?![^]*\\\]))[^]*\S/,
  /\$\$[^$`]+\$\$/,
  /\\\[[^`]+?\\\]/,
  /\\\([^`]+?\\\)/,
  /\\begin\{(?<name>[A-Za-z]+\*?)\}[^`]+?\\end\{\k<name>\}/,
  // A price has a digit or a space on the wrong side of one of its signs.
  /(?<![\d$])\$(?![\s$])(?:\\.|[^$`\\\n])+(?<![\s/:-])\$(?![\d$])/,
  /(?<!\d ?)\$ (?:[A-Za-z]|(?=[^$\n]*[\\^_=])[^$`\n]+) \$(?! ?\d)/,
];
const ESCAPE = /\\./;
const ANY = new RegExp(
  [CODE.source, `(?<formula>${FORMULAS.map(({ source }) => source).join('|')})`, ESCAPE.source].join('|'),
  'gm',
);

const SIGN = /[\\^_={]/;
const PROSE = /\p{L}{3,}[.,:]? \p{L}{2,}|\p{L}{2,}[.,:]? \p{L}{3,}|\p{sc=Han}{2}|^[^\p{L}\d]*$/u;
/** Markdown's own way to write a bracket: `\[1\]`. */
const BRACKETED = /^\\\[[\p{L}\d]+\\\]$/u;
/** Two characters that Unicode leaves for private use stand around a sealed formula. */
const SEALED = /\uE000((?:[\da-f]{4})+)\uE001/g;

function sealed(source: string): string {
  const digits = source.replace(/[^]/g, (unit) => unit.charCodeAt(0).toString(16).padStart(4, '0'));
  return `\uE000${digits}\uE001`;
}

function opened(digits: string): string {
  return digits.replace(/.{4}/g, (unit) => String.fromCharCode(parseInt(unit, 16)));
}

function formulaOf(source: string): Formula {
  // In a quotation, each further line begins with the quotation's mark.
  const unquoted = /\n(?! *>)/.test(source) ? source : source.replace(/\n[ >]*/g, '\n');
  return {
    source,
    tex: unquoted.replace(/^(?:\$\$?|\\[[(])|(?:\$\$?|\\[\])])$/g, '').trim(),
    display: /^(?:\$\$|\\\[|\\begin)/.test(source),
  };
}

function isMaths(source: string): boolean {
  const { tex } = formulaOf(source);
  return SIGN.test(tex) || !(PROSE.test(tex) || BRACKETED.test(source));
}

export function sealFormulas(markdown: string): string {
  return markdown.replace(ANY, (whole: string, ...details: unknown[]) => {
    const { formula } = details.at(-1) as { formula?: string };
    return formula && isMaths(formula) ? sealed(formula) : whole;
  });
}

/** A parsed text as it was written, for where no formula is drawn, such as in code. */
export function unsealed(text: string): string {
  return text.replace(SEALED, (_, digits: string) => opened(digits));
}

/** A parsed text, cut into its words and its formulas. */
export function withFormulas(text: string): (string | Formula)[] {
  return text.split(SEALED).map((piece, place) => (place % 2 === 0 ? piece : formulaOf(opened(piece))));
}
