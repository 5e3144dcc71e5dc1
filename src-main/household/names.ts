import { HearthError, WhichQuestion, type Ambiguity } from '#shared/errors.ts';
import { nameKey, stemOf } from '#shared/ingredients/index.ts';
import { language, type TextKey } from '#shared/text.ts';

const ARTICLE = /^(?:(?:the|my|our|some|el|la|los|las|els|les|mi) |l['’])/i;
/** Words that say what kind of thing is meant, and not which. */
const KIND = /^(?:the|my|our|an?|chore|job|task|appointment|event|recipe|cita|tarea|tasca|receta|recepta)$/i;
const JOINING = /^(?:with|of|at|and|con|amb|del?|với)$/i;
const DEFINITE = /\b(?:the|our|my|\w+['’]s|el|la|l[oa]s|els|les|món)(?: (?!of |de )[\p{L}-]+){1,4}/giu;
const MOST_CHOICES = 6;

/** Chinese is written without spaces, so each character counts as a word. */
export function wordsOf(name: string): string[] {
  return name.normalize('NFC').match(/\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}])+/gu) ?? [];
}

export function tellingWords(name: string): string[] {
  return wordsOf(name).filter((word) => !KIND.test(word));
}

export function withoutArticle(said: string): string {
  return said.trim().replace(ARTICLE, '');
}

/** Finds the things that have all of some keys. It reads the things on first use, and only then. */
function indexOf<Thing>(things: Thing[], keysOf: (thing: Thing) => string[]): (keys: string[]) => Thing[] {
  let index: Map<string, Set<number>> | undefined;
  return (keys) => {
    if (!index) {
      index = new Map();
      for (const [place, thing] of things.entries())
        for (const key of keysOf(thing)) index.set(key, (index.get(key) ?? new Set<number>()).add(place));
    }
    const [rarest = [], ...others] = keys
      .map((key) => index?.get(key) ?? new Set<number>())
      .sort((a, b) => a.size - b.size);
    const places = [...rarest].filter((place) => others.every((set) => set.has(place)));
    return places.map((place) => things[place] as Thing);
  };
}

/** `matching` for many names among the same things, each of which is read once. */
export function matcherOf<Thing>(
  things: Thing[],
  nameOf: (thing: Thing) => string,
): (said: string) => Thing[] {
  const called = indexOf(things, (thing) => [nameKey(nameOf(thing))]);
  const withWords = indexOf(things, (thing) => wordsOf(nameOf(thing)).map(nameKey));
  const withStems = indexOf(things, (thing) => wordsOf(nameOf(thing)).map(stemOf));
  return (said) => {
    const ways = [
      () => called([nameKey(said)]),
      () => withWords(wordsOf(said).map(nameKey)),
      () => called([nameKey(tellingWords(said).join(' '))]),
      () => withStems(tellingWords(said).map(stemOf)),
    ];
    return (
      ways
        .values()
        .map((way) => way())
        .find((found) => found.length > 0) ?? []
    );
  };
}

/** Those with that very name, or else those whose name holds all its words, or else all its words' stems. */
export function matching<Thing>(things: Thing[], nameOf: (thing: Thing) => string, said: string): Thing[] {
  return matcherOf(things, nameOf)(said);
}

/** Whether a sentence holds every telling word of a name. */
export function mentions(sentence: string, name: string): boolean {
  const said = new Set(wordsOf(sentence).map(stemOf));
  const telling = tellingWords(name).filter((word) => !JOINING.test(word));
  return telling.length > 0 && telling.every((word) => said.has(stemOf(word)));
}

/** The name that a model `chose`, unless that fits no one thing and the request holds the whole name of one. */
export function nameMeant(request: string, chose: string, names: string[]): string {
  const [named, other] = names.filter((name) => mentions(request, name));
  return named && !other && matching(names, String, withoutArticle(chose)).length !== 1 ? named : chose;
}

/** Whether a sentence holds the word that one of these names ends in, as "the bins" does for "Take out the bins". */
export function alludesTo(sentence: string, names: string[]): boolean {
  const said = new Set(wordsOf(sentence).map(stemOf));
  return names.some((name) => said.has(stemOf(tellingWords(name).at(-1) ?? '')));
}

/** The words that a sentence marks as known to both: "the paella" is ours, and "paella" is anybody's. */
export function definiteParts(sentence: string): string {
  return /\p{sc=Han}/u.test(sentence) ? sentence : (sentence.match(DEFINITE) ?? []).join(' ');
}

/** The one name that a sentence holds whole, or else alludes to. */
export function onlyOneIn(sentence: string, names: string[]): string | undefined {
  const whole = names.filter((name) => mentions(sentence, name));
  const [named, other] = whole.length > 0 ? whole : names.filter((name) => alludesTo(sentence, [name]));
  return other ? undefined : named;
}

/** Asks which of several things was meant. A choice that is plain text is its own name. */
export function which(
  said: string,
  all: (string | Ambiguity['choices'][number])[],
  key: TextKey = 'core.names.which',
): WhichQuestion {
  const choices = all
    .slice(0, MOST_CHOICES)
    .map((choice) => (typeof choice === 'string' ? { label: choice, name: choice } : choice));
  const labels = choices.map(({ label }) => label);
  const names = new Intl.ListFormat(language(), { type: 'disjunction' }).format(labels);
  return new WhichQuestion(key, names, { said, choices });
}

/** The one thing that a spoken name means. With several it asks which; with none it throws `missing`, given the `name`. */
export function theOne<Thing>(
  things: Thing[],
  nameOf: (thing: Thing) => string,
  said: string,
  missing: TextKey = 'core.names.none',
): Thing {
  const asSaid = matching(things, nameOf, said);
  const found = asSaid.length > 0 ? asSaid : matching(things, nameOf, withoutArticle(said));
  const [first] = found;
  if (first === undefined) throw new HearthError(missing, { name: said });
  if (found.length > 1) throw which(said, found.map(nameOf));
  return first;
}
