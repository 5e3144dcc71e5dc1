import { holdsWord, isWord, PACKS } from '#shared/language/index.ts';
import { language } from '#shared/text.ts';

/** Japanese has Chinese characters too. */
const JAPANESE = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;
const namesLanguage = holdsWord(({ talk }) => talk.otherLanguages);
const isSharedSign = isWord(({ talk }) => talk.sharedSigns);

/** The line that makes a small model answer in the language of a request. Empty for English, and when in doubt. */
export function answerLanguageFor(request: string): string {
  // What is pasted after the first lines is material, and may be in any language.
  const opening = request.slice(0, 300).normalize().toLowerCase().replaceAll('’', "'");
  if (JAPANESE.test(opening) || namesLanguage(opening)) return '';
  const said = opening.match(/\p{sc=Han}{1,2}|[¿¡]|(?:(?!\p{sc=Han})[\p{L}'·-])+/gu) ?? [];
  const count = (signs: RegExp): number => said.filter((word) => signs.test(word)).length;
  const { en, ...others } = PACKS;
  const [english, shared] = [count(en.talk.signs), said.filter(isSharedSign).length];
  const [best = en.talk, next = en.talk] = Object.values(others)
    .map(({ talk }) => talk)
    .sort((a, b) => count(b.signs) - count(a.signs));
  const most = count(best.signs);
  // One foreign dish does not make a request foreign.
  const support = most + (best.sharedSigns ? shared : 0);
  if (most > count(next.signs) && support > 1 && english * 3 <= support - 1) return best.answerInIt;
  const own = PACKS[language()].talk;
  return english === 0 && own.sharedSigns && most + shared > 0 ? own.answerInIt : '';
}
