import { HearthError, WhichQuestion, type Ambiguity } from '#shared/errors.ts';
import { fold } from '#shared/fold.ts';
import { exactFood } from '#shared/food/index.ts';
import { nameKey, stemOf } from '#shared/ingredients/index.ts';
import { dropsWords, isWord, PACKS } from '#shared/language/index.ts';
import { listOf } from '#shared/language/phrases.ts';
import { language, type TextKey } from '#shared/text.ts';

export const MOST_CHOICES = 6;
/** One letter changes the meaning of a shorter word. */
const SHORTEST_MISTYPED = 5;
const SYNONYMS = new Map(
  Object.values(PACKS)
    .flatMap(({ names }) => names.synonyms.map((entry) => listOf(entry).map(stemOf)))
    .flatMap((stems) => stems.map((stem) => [stem, stems[0] ?? stem] as const)),
);

const saysNothing = isWord(({ names }) => [names.articles, names.small, names.kinds, names.both].join());

export const withoutArticle = dropsWords(({ names }) => names.articles, 'start');

/** Chinese is written without spaces, so each character counts as a word. */
export function wordsOf(name: string): string[] {
  return name.normalize('NFC').match(/\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}])+/gu) ?? [];
}

export function tellingWords(name: string): string[] {
  return wordsOf(name).filter((word) => !saysNothing(word));
}

/** One letter is wrong, missing or added, or two have changed places. */
function differBySlip(one: string, other: string): boolean {
  const at = Array.from(one).findIndex((letter, place) => letter !== other[place]);
  if (at === 0) return false;
  const [rest = '', otherRest = ''] = [one, other].map((word) => word.slice(at < 0 ? one.length : at));
  const swapped = rest.charAt(1) + rest.charAt(0) + rest.slice(2);
  return [rest.slice(1), swapped].includes(otherRest) || [rest, rest.slice(1)].includes(otherRest.slice(1));
}

/** Whether what was said is this word in another form, another word for it, or a slip in typing it. */
function standsFor(said: string, word: string): boolean {
  const [one, other] = [said, word].map(stemOf).map((stem) => SYNONYMS.get(stem) ?? stem);
  // Accents are often left out, though they may tell words apart.
  if (one === other || fold(word) === said.toLowerCase()) return true;
  const isLong = Math.max(said.length, word.length) >= SHORTEST_MISTYPED && !/\d/.test(said);
  return isLong && differBySlip(fold(said), fold(word)) && !exactFood(said);
}

function holdsAll(name: string, said: string[]): boolean {
  const own = wordsOf(name);
  return said.length > 0 && said.every((word) => own.some((each) => standsFor(word, each)));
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
      () =>
        things.filter(
          (thing) => nameKey(wordsOf(nameOf(thing)).join('')) === nameKey(wordsOf(said).join('')),
        ),
      () => things.filter((thing) => holdsAll(nameOf(thing), tellingWords(said))),
    ];
    return (
      ways
        .values()
        .map((way) => way())
        .find((found) => found.length > 0) ?? []
    );
  };
}

/** Those with that very name, or else those whose name holds all its words, or else words that they stand for. */
export function matching<Thing>(things: Thing[], nameOf: (thing: Thing) => string, said: string): Thing[] {
  return matcherOf(things, nameOf)(said);
}

/** Whether a sentence holds every telling word of a name. */
export function mentions(sentence: string, name: string): boolean {
  const [said, telling] = [wordsOf(sentence), tellingWords(name)];
  return telling.length > 0 && telling.every((word) => said.some((each) => standsFor(each, word)));
}

/** As `matching`, or else those whose whole name is in what was said: "the dentist check-up" is "Dentist". */
export function resembling<Thing>(things: Thing[], nameOf: (thing: Thing) => string, said: string): Thing[] {
  const found = matching(things, nameOf, withoutArticle(said));
  return found.length > 0 ? found : things.filter((thing) => mentions(said, nameOf(thing)));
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
