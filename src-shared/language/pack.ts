import type { AmountWords } from './amount-words.ts';
import type { CourseWords } from './course-words.ts';
import type { DateWords } from './date-words.ts';
import type { FactWords } from './fact-words.ts';
import type { ChoreWords, RuleWords } from './household-words.ts';
import type { NumberWords } from './number-words.ts';
import type { DocumentWords, MeasureWords, MemoryWords, SumWords } from './subject-words.ts';
import type { NameWords, TalkWords } from './request-words.ts';

/** All the words by which Hearth reads one language. Each part is a file in that language's folder of `packs/`. */
export interface Pack {
  amounts: AmountWords;
  chores: ChoreWords;
  rules: RuleWords;
  courses: CourseWords;
  dates: DateWords;
  numbers: NumberWords;
  measures: MeasureWords;
  memory: MemoryWords;
  facts: FactWords;
  documents: DocumentWords;
  sums: SumWords;
  names: NameWords;
  talk: TalkWords;
}
