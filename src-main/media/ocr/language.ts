import { confidenceOf, type ReadWord } from './strips.ts';

const LANGUAGES = ['eng', 'spa', 'cat', 'vie', 'chi_sim'] as const;
/** As Tesseract names it. */
export type Language = (typeof LANGUAGES)[number];

/** Any of the Latin alphabets reads the others with confidence, only without their accents. Common words tell them apart. */
const COMMON_WORDS: Record<Language, RegExp> = {
  eng: /^(the|and|of|with|in|to|for|until|into|or|cups?|teaspoons?|tablespoons?|butter|sugar|flour|eggs?)$/,
  spa: /^(y|con|los|las|por|para|hasta|de|la|el|en|sal|aceite|huevos?|harina|leche|cucharadas?)$/,
  cat: /^(i|amb|els|les|per|fins|de|la|el|en|sal|oli|ous?|farina|llet|sucre|d['’].+|l['’].+)$/,
  vie: /[ăđơư\u1ea0-\u1ef9]|^(và|vào|cho|hành|cà|cá|gà|cách|làm|nguyên)$/,
  chi_sim: /\p{sc=Han}{2}/u,
};
/** English stands for the Latin alphabets. */
const SCRIPTS: Language[] = ['eng', 'vie', 'chi_sim'];
const SURE = 80;

/** The language that the words show, if they show one. Between equals it is the `likeliest`. */
export function languageOf(words: ReadWord[], likeliest: Language): Language | undefined {
  const texts = words.map(({ text }) => text.toLowerCase().replace(/[.,;:]$/, ''));
  const hits = (each: Language): number => texts.filter((text) => COMMON_WORDS[each].test(text)).length;
  const most = Math.max(...LANGUAGES.map(hits));
  return [likeliest, ...LANGUAGES].find((each) => most >= 2 && hits(each) === most);
}

/** For a reader that must be told the language: has it `read` a sample in each script, until one is clearly right. */
export async function chooseLanguage(
  read: (language: Language) => Promise<ReadWord[]>,
  likeliest: Language,
): Promise<{ language: Language; confidence: number }> {
  let best = { language: likeliest, confidence: 0 };
  for (const language of new Set([likeliest, ...SCRIPTS])) {
    const words = await read(language);
    const [confidence, shown] = [confidenceOf(words), languageOf(words, language)];
    if (confidence >= SURE && shown) return { language: shown, confidence };
    if (confidence > best.confidence + 1) best = { language: shown ?? language, confidence };
  }
  return best;
}
