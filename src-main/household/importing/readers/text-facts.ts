import { fold } from '#shared/fold.ts';
import type { RecipeDraft } from '#shared/recipes.ts';
import { minutesOf, servingsOf, tagsOf } from './values.ts';

type Facts = Partial<RecipeDraft>;

const SERVES =
  'serves|servings?|yields?|makes|portions|raciones|porciones|comensales|personas|racions|persones|khau phan|份量';
const PEOPLE =
  'people|persons|servings|portions|personas|raciones|porciones|persones|racions|nguoi(?: an)?|phan|人份';
const SERVINGS_LINE = new RegExp(
  `^(?:(?:${SERVES}) ?\\d[^.]{0,20}|(?:(?:for|para|per a|per|cho) )?\\d[\\d aot–-]{0,8}(?:${PEOPLE}))\\.?$`,
);

/** Folded labels, and what the text after the colon gives. */
const LABELS: [RegExp, (value: string) => Facts][] = [
  [new RegExp(`^(${SERVES})$`), (value) => ({ servings: servingsOf(value) })],
  [
    /^(prep(aration)?( time)?|((tiempo|temps) de )?preparacion?|(thoi gian )?chuan bi|准备时间)$/,
    (value) => ({ prepMinutes: minutesOf(value) }),
  ],
  [
    /^(cook(ing)?( time)?|((tiempo|temps) de )?coccion?|thoi gian nau|烹饪时间)$/,
    (value) => ({ cookMinutes: minutesOf(value) }),
  ],
  [
    /^(total( time)?|time|(tiempo|temps)( total)?|(tong )?thoi gian|总?时间)$/,
    (value) => ({ totalMinutes: minutesOf(value) }),
  ],
  [
    /^(tags|categor(y|ies|ias?)|etiquet[ae]s|the|标签)$/,
    (value) => ({ tags: tagsOf(value.split(/[,;，、]/)) }),
  ],
  [/^(source|fuente|font|nguon|来源)$/, (value) => ({ source: value })],
];

/** What a line such as "Serves 4" or "Prep time: 10 min" says of its recipe, or null if it is no such line. */
export function factsIn(line: string): Facts | null {
  if (line.length < 60 && SERVINGS_LINE.test(fold(line))) return { servings: servingsOf(line) };
  const [, label = '', value = ''] = /^([^:：]{1,30})[:：]\s*(\S.*)$/.exec(line) ?? [];
  const facts = LABELS.find(([pattern]) => pattern.test(fold(label)))?.[1](value);
  return facts && !Object.values(facts).includes(null) ? facts : null;
}
