import type { Language } from '../../languages.ts';
import { ca } from './ca.ts';
import { en } from './en.ts';
import { es } from './es.ts';
import { vi } from './vi.ts';
import type { FoodWords } from './words.ts';
import { zh } from './zh.ts';

/** Where two languages read a name equally well, the earlier is meant. */
export const WORDS: Record<Language, FoodWords> = { en, es, ca, vi, zh };
