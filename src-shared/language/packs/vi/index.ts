import type { Pack } from '../../pack.ts';
import { dates } from './dates.ts';

export const vi: Pack = { dates };
