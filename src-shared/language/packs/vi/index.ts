import type { Pack } from '../../pack.ts';
import { amounts } from './amounts.ts';
import { courses } from './courses.ts';
import { dates } from './dates.ts';
import { chores, rules } from './household.ts';
import { numbers } from './numbers.ts';
import { documents, memory, sums } from './subjects.ts';

export const vi: Pack = { amounts, chores, rules, courses, dates, numbers, memory, documents, sums };
