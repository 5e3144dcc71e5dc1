// When a name fits several things, the rest of the request often says which, or that all are meant.
import { mentions, MOST_CHOICES, tellingWords } from '#main/household/index.ts';
import type { Ambiguity } from '#shared/errors.ts';
import { fold } from '#shared/fold.ts';
import { nameKey } from '#shared/ingredients/index.ts';
import { holdsWord } from '#shared/language/index.ts';

const meansAll = holdsWord(({ names }) => names.both);

/** The names of the choices that a text tells from the others. A plural, or "both", is all of them. */
export function choicesIn(text: string, { said, choices }: Ambiguity): string[] {
  const names = choices.map(({ name }) => name);
  const isOwn = (word: string, name: string): boolean =>
    !/\d/.test(word) && names.every((other) => other === name || !mentions(other, word));
  const told = names.filter((name) =>
    tellingWords(name).some((word) => isOwn(word, name) && mentions(text, word)),
  );
  const isPlural = tellingWords(said).some(
    (word) => nameKey(word) !== fold(word) && !names.some((name) => fold(name).includes(fold(word))),
  );
  // A question that is cut short does not hold all that would be meant.
  const all = names.length < MOST_CHOICES && (isPlural || meansAll(text)) ? names : [];
  return [...new Set(told.length > 0 && !meansAll(said) ? told : all)];
}

/** Arguments with names in place of the words that were asked about. A list takes them all, and else there is a call for each. */
export function withChoices(args: object, said: string, names: string[]): object[] {
  const replaced = (value: unknown, name: string): unknown =>
    typeof value === 'string' && value.endsWith(said) ? value.slice(0, -said.length) + name : value;
  const calls = names.map((name) =>
    Object.entries(args).map(([key, value]: [string, unknown]) => [
      key,
      Array.isArray(value)
        ? [...new Set(value.flatMap((each) => names.map((one) => replaced(each, one))))]
        : replaced(value, name),
    ]),
  );
  const distinct = new Map(
    calls.map((entries) => [JSON.stringify(entries), Object.fromEntries(entries) as object]),
  );
  return [...distinct.values()];
}
