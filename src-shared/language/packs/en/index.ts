import type { Pack } from '../../pack.ts';
import { amounts } from './amounts.ts';
import { dates } from './dates.ts';

export const en: Pack = { amounts, dates };
