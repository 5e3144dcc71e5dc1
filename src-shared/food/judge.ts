import { nameKey } from '../ingredients/index.ts';
import type { Member } from '../members.ts';
import type { Clash, Doubt, Safety, TaughtFood } from '../safety.ts';
import { ruledOutBy } from './allergies.ts';
import { isContent, LEFT_OUT } from './diets.ts';
import { type Dish, type Finding, findingsOf, stemsOf } from './findings.ts';

/** One thing to look for: a content, or an allergy in the member's own words. */
interface Concern {
  /** As a taught food names it. */
  about: string;
  /** As a finding names it. */
  marks: string[];
  /** It is a food, which any ready-made product might hide, and not a content, which the catalogue tracks. */
  hidden: boolean;
}

interface Rule {
  cause: Clash;
  concerns: Concern[];
  /** The stems of an allergy in the member's own words. */
  words?: string;
  unknown?: boolean;
}

/** Gives the state of each member who has an allergy or a diet. `text` is asked only for allergies in their own words. */
export type Judge = (findings: Finding[], text: () => string) => Safety[];

export function safetyOf(dish: Dish, members: Member[], taught: TaughtFood[] = []): Safety[] {
  return judgeFor(members, taught)(findingsOf(dish), () => stemsOfDish(dish));
}

export function stemsOfDish({ title, ingredients, steps }: Dish): string {
  return [title, ...ingredients.map(({ text }) => text), ...steps].map(stemsOf).join('|');
}

/** Prepares once for a household, so that judging many dishes is quick. */
export function judgeFor(members: Member[], taught: TaughtFood[]): Judge {
  const careful = members
    .map((member) => ({ member, rules: rulesOf(member) }))
    .filter(({ rules }) => rules.length > 0);
  const lessons = new Map(taught.map((food) => [nameKey(food.name), food]));
  const keys = new Map<string, TaughtFood | undefined>();
  const lessonOf = ({ name, open }: Finding): TaughtFood | undefined => {
    if (lessons.size === 0 || open === 'noIngredients') return undefined;
    if (!keys.has(name)) keys.set(name, lessons.get(nameKey(name)));
    return keys.get(name);
  };

  return (findings, text) =>
    careful.map(({ member, rules }) => {
      const clashes = rules.flatMap(({ cause, concerns, words, unknown }): Clash[] => {
        const names = findings
          .filter((each) => holds(each, concerns, lessonOf(each)))
          .map(({ name }) => name);
        if (cause.kind === 'allergy' && unknown && words && text().includes(words)) names.push(cause.allergy);
        return names.length > 0 ? [{ ...cause, names: [...new Set(names)] }] : [];
      });
      const concerns = rules.flatMap((rule) => rule.concerns);
      const doubts = [
        ...findings.flatMap((each) => doubtOf(each, concerns, lessonOf(each)) ?? []),
        ...rules.flatMap(({ cause, unknown }): Doubt[] =>
          cause.kind === 'allergy' && unknown && !lessons.has(nameKey(cause.allergy))
            ? [{ name: cause.allergy, reason: 'unknownAllergy', about: [cause.allergy] }]
            : [],
        ),
      ];
      const status = clashes.length > 0 ? 'clash' : doubts.length > 0 ? 'unchecked' : 'clear';
      return { member, status, clashes, doubts };
    });
}

function rulesOf({ allergies, diet }: Member): Rule[] {
  const rules = allergies
    .filter((allergy) => stemsOf(allergy).trim())
    .map((allergy): Rule => {
      const cause: Clash = { kind: 'allergy', allergy, names: [] };
      const marks = ruledOutBy(allergy);
      if (marks?.every(isContent)) return { cause, concerns: marks.map(concernFor) };
      const concerns = [{ about: allergy, marks: marks ?? [], hidden: true }];
      return { cause, concerns, words: stemsOf(allergy), unknown: !marks };
    });
  if (!diet) return rules;
  return [...rules, { cause: { kind: 'diet', diet, names: [] }, concerns: LEFT_OUT[diet].map(concernFor) }];
}

function concernFor(content: string): Concern {
  return { about: content, marks: [content], hidden: false };
}

function holds(finding: Finding, concerns: Concern[], lesson: TaughtFood | undefined): boolean {
  return concerns.some(
    ({ about, marks }) => marks.some((mark) => finding.holds.includes(mark)) || lesson?.holds.includes(about),
  );
}

function doubtOf(finding: Finding, concerns: Concern[], lesson: TaughtFood | undefined): Doubt | undefined {
  const { name, open, may } = finding;
  if (!open && !may) return undefined;
  const about = concerns
    .filter(({ marks, hidden }) =>
      open === 'unknown' || open === 'noIngredients' || (hidden && open)
        ? true
        : may?.some((content) => marks.includes(content)),
    )
    .filter((concern) => !holds(finding, [concern], lesson) && !lesson?.lacks.includes(concern.about))
    .map((concern) => concern.about);
  return about.length > 0 ? { name, reason: open ?? 'readyMade', about: [...new Set(about)] } : undefined;
}
