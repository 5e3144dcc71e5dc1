import { nameKey } from '../ingredients/index.ts';
import { isCareful, type Member } from '../members.ts';
import type { Clash, Doubt, Safety, TaughtFood } from '../safety.ts';
import { ruledOutBy } from './allergies.ts';
import { isAllergen, isContent, LEFT_OUT } from './diets.ts';
import { type Dish, type Finding, findingsOf, stemsOf } from './findings.ts';
import { foodById } from './foods.ts';

/** One thing to look for: a content, or an allergy in the member's own words. */
interface Concern {
  /** As a taught food names it. */
  about: string;
  /** As a finding names it. */
  marks: string[];
  /** Set for a food, which any ready-made product may hide: the allergens that it shares, as almonds do with all nuts. */
  kin?: string[];
}

interface Rule {
  cause: Clash;
  concerns: Concern[];
  /** An allergy in the member's own words is also looked for as it is written. */
  own?: { allergy: string; stems: string; known: boolean };
}

/** Gives the state of each member who has an allergy or a diet. `says` tells whether the dish's text has these stems. */
export type Judge = (findings: Finding[], says: (stems: string) => boolean) => Safety[];

export function safetyOf(dish: Dish, members: Member[], taught: TaughtFood[] = []): Safety[] {
  if (!members.some(isCareful)) return [];
  return judgeFor(members, taught)(findingsOf(dish), (stems) => stemsOfDish(dish).includes(stems));
}

export function stemsOfDish({ title, ingredients, steps }: Dish): string {
  return [title, ...ingredients.map(({ text }) => text), ...steps].map(stemsOf).join('|');
}

/** Prepares once for a household, so that judging many dishes is quick. */
export function judgeFor(members: Member[], taught: TaughtFood[]): Judge {
  const lessons = new Map(taught.map((food) => [nameKey(food.name), food]));
  const byName = new Map<string, TaughtFood | undefined>();
  const lessonOf = ({ name, open }: Finding): TaughtFood | undefined => {
    if (lessons.size === 0 || open === 'noIngredients') return undefined;
    if (!byName.has(name)) byName.set(name, lessons.get(nameKey(name)));
    return byName.get(name);
  };
  const careful = members.flatMap((member) => {
    const rules = rulesOf(member);
    const always = rules.flatMap(({ own }): Doubt[] =>
      own && !own.known && !lessons.has(nameKey(own.allergy))
        ? [{ name: own.allergy, reason: 'unknownAllergy', about: [own.allergy] }]
        : [],
    );
    return rules.length > 0 ? { member, rules, always, all: rules.flatMap(({ concerns }) => concerns) } : [];
  });

  return (findings, says) =>
    careful.map(({ member, rules, always, all }) => {
      const clashes = rules.flatMap(({ cause, concerns, own }): Clash[] => {
        const atFault = findings.filter((each) => concerns.some((one) => holds(each, one, lessonOf(each))));
        const names = atFault.map(({ name }) => name);
        if (names.length === 0 && own && says(own.stems)) names.push(own.allergy);
        return names.length > 0 ? [{ ...cause, names: [...new Set(names)] }] : [];
      });
      const doubts = [...findings.flatMap((each) => doubtOf(each, all, lessonOf(each)) ?? []), ...always];
      const status = clashes.length > 0 ? 'clash' : doubts.length > 0 ? 'unchecked' : 'clear';
      return { member, status, clashes, doubts };
    });
}

function rulesOf({ allergies, diet }: Member): Rule[] {
  const rules = allergies
    .filter((allergy) => stemsOf(allergy).trim())
    .flatMap((allergy): Rule[] => {
      const cause: Clash = { kind: 'allergy', allergy, names: [] };
      const marks = ruledOutBy(allergy);
      if (marks?.every(isContent))
        return marks.length > 0 ? [{ cause, concerns: marks.map(concernFor) }] : [];
      const kin =
        marks?.flatMap((mark) => foodById(mark.slice(1))?.contains ?? mark).filter(isAllergen) ?? [];
      const own = { allergy, stems: stemsOf(allergy), known: marks !== undefined };
      return [{ cause, concerns: [{ about: allergy, marks: marks ?? [], kin }], own }];
    });
  if (!diet) return rules;
  return [...rules, { cause: { kind: 'diet', diet, names: [] }, concerns: LEFT_OUT[diet].map(concernFor) }];
}

function concernFor(content: string): Concern {
  return { about: content, marks: [content] };
}

function holds(finding: Finding, { about, marks }: Concern, lesson: TaughtFood | undefined): boolean {
  return marks.some((mark) => finding.holds.includes(mark)) || lesson?.holds.includes(about) === true;
}

function mayHold({ open, may, holds: held }: Finding, { marks, kin }: Concern): boolean {
  if (open && (open !== 'readyMade' || kin)) return true;
  const suspects = kin ?? marks;
  return (
    may?.some((content) => suspects.includes(content)) === true ||
    kin?.some((each) => held.includes(each)) === true
  );
}

function doubtOf(finding: Finding, concerns: Concern[], lesson: TaughtFood | undefined): Doubt | undefined {
  const about = concerns
    .filter(
      (each) =>
        mayHold(finding, each) && !holds(finding, each, lesson) && !lesson?.lacks.includes(each.about),
    )
    .map((each) => each.about);
  if (about.length === 0) return undefined;
  return { name: finding.name, reason: finding.open ?? 'readyMade', about: [...new Set(about)] };
}
