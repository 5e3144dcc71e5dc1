import type { Meanings, Phrases } from './phrases.ts';

export interface NumberWords {
  /** Every number from 0 to 99. */
  small: Meanings;
  /** What a small number multiplies: "hundred", "dozen". */
  scale: Meanings;
  /** Between a scale and what is added to it: a hundred "and" five. */
  joiner?: Phrases;
  /** A digit straight after a scale counts tenths of it, so that 两百五 is 250. */
  shortTail?: true;
  /** These count things, but are never an hour or a day: "a", "half an". */
  count: Meanings;
  andHalf: Phrases;
}

/** The numbers from 20 to 99, from the words for the tens and a way to add a digit to one. */
export function tensAndUnits(tens: string[], join: (ten: string, digit: number) => Phrases): Meanings {
  const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  return Object.fromEntries(
    tens.flatMap((ten, index) => [
      [20 + 10 * index, ten],
      ...digits.map((digit): [number, Phrases] => [20 + 10 * index + digit, join(ten, digit)]),
    ]),
  );
}
