import { foldedWords } from '#shared/fold.ts';
import { joinedWords } from './hyphens.ts';

const words = (list: string): string[] => foldedWords(list);

/** Words that say nothing of a subject, and those with which people ask for a search. */
const EMPTY_WORDS = new Set([
  ...words(`a an the and or but if of at by for with about to from in on into as is are was were be been am do does did
    have has had i me my we us our you your he him his she her it its they them their this that these those there what
    which who whom whose when where why how can could should would will shall must s t d ll ve re m any anything some
    much many so than then not please find search look up tell show say says said mention mentions according document
    documents docs file files notes papers`),
  ...words(`el la los las un una unos unas y o de del al en con por para que qué cual cuál cuando cuándo donde dónde como
    cómo quien quién cuanto cuánto cuánta cuántos es está hay mi mis nuestro nuestra nuestros se lo le su sus sobre tengo
    tenemos busca dice dicen según documento documentos archivos`),
  ...words(`els les l dels amb per quin quina quan qui quant quants com és hi ha meu meva meus meves nostre nostra
    nostres cerca diu diuen segons fitxers`),
  ...words('của là và có không gì nào tôi chúng về trong được những các nhiêu nói tìm'),
]);
const EMPTY_CHINESE = /我们|什么|怎么|多少|哪里|关于|文件|文档|查找|搜索|请问|[我的了吗呢是在和里说]/g;
const EMPTY_VIETNAMESE = /tài liệu/giu;
/** "Find what my documents say about", which would blur the meaning of what follows. */
const FRAME =
  /^.{0,40}?\b(?:my|our|the|mis|nuestros|meus|nostres) (?:documents?|docs|files|notes|papers|documentos|archivos|fitxers)(?: (?:say|says|mention))?(?: (?:about|for|on|sobre)\b|,) *(?=\S)/iu;
/** It leans on the question before it, as in "and who pays for it?". */
const FOLLOWS_UP =
  /^(?:and|y|i|còn)\s+(?:wh|how|if|the|qu|c[oóu]|el|la)|\b(?:it|its|they|them|eso|això)\b|^那|它/iu;
const MOST_TERMS = 32;
const FOLLOW_UP_TERMS = 3;

/** Chinese has no spaces, and most of its words are two characters long. */
function pairsOf(run: string): string[] {
  const characters = foldedWords(run);
  if (characters.length === 1) return characters;
  return characters.slice(1).map((second, at) => `${characters[at] ?? ''} ${second}`);
}

/** What a question is about, without the request to search. */
export function subjectOf(question: string): string {
  return question.trim().replace(FRAME, '');
}

/** The words of a question that are worth looking for, folded. */
export function termsOf(question: string): string[] {
  const runs = subjectOf(question)
    .normalize()
    .replace(EMPTY_CHINESE, ' ')
    .replace(EMPTY_VIETNAMESE, ' ')
    .split(/(\p{sc=Han}+)/u);
  const terms = runs.flatMap((run, at) => (at % 2 === 1 ? pairsOf(run) : foldedWords(run)));
  const telling = [...terms, ...joinedWords(question)].filter((term) => !EMPTY_WORDS.has(term));
  // One language's small word is another's subject, such as "Al" or "COM".
  return [...new Set(telling.length > 0 ? telling : foldedWords(question).length > 2 ? [] : terms)].slice(
    0,
    MOST_TERMS,
  );
}

export function followsUp(question: string): boolean {
  return FOLLOWS_UP.test(question.trim()) && termsOf(question).length <= FOLLOW_UP_TERMS;
}
