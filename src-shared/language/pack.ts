import type { AmountWords } from './amount-words.ts';
import type { DateWords } from './date-words.ts';

/** All the words by which Hearth reads one language. Each part is a file in that language's folder of `packs/`. */
export interface Pack {
  amounts: AmountWords;
  dates: DateWords;
}
