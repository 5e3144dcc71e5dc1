import type { Pack } from '../../pack.ts';
import { amounts } from './amounts.ts';
import { courses } from './courses.ts';
import { dates } from './dates.ts';
import { facts } from './facts.ts';
import { chores, rules } from './household.ts';
import { numbers } from './numbers.ts';
import { documents, measures, memory, sums } from './subjects.ts';
import { names, talk } from './requests.ts';

export const zh: Pack = {
  amounts,
  chores,
  courses,
  dates,
  documents,
  facts,
  measures,
  memory,
  names,
  numbers,
  rules,
  sums,
  talk,
};
