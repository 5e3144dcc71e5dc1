import type { DateWords } from '../language/date-words.ts';
import { SURE, type Match, type Parts, type Rule } from './rule.ts';

/** Every way found to read the tokens: for each place, the matches that start there, by kind. */
export type Chart = Map<string, Match[]>[];

interface Progress {
  end: number;
  named: [string, Match][];
}

type Step = (chart: Chart, progress: Progress) => Progress[];

const steps = new Map<string, Step>();

export function matchesAt(chart: Chart, position: number, kind: string): Match[] {
  return chart[position]?.get(kind) ?? [];
}

/** Of two matches for the same words and meaning, only the likelier is kept. */
export function enter(chart: Chart, match: Match): void {
  const known = matchesAt(chart, match.start, match.kind);
  const twin = known.find(({ end, meaning }) => end === match.end && meaning === match.meaning);
  if (twin && twin.cost + twin.doubt <= match.cost + match.doubt) return;
  chart[match.start]?.set(match.kind, [...known.filter((other) => other !== twin), match]);
}

function single(symbol: string): Step {
  const [, name, kind = '', meaning] = /^(?:(\w+)=)?(\w+)(?::(.+))?$/.exec(symbol) ?? [];
  return (chart, { end, named }) =>
    matchesAt(chart, end, kind)
      .filter((match) => meaning === undefined || match.meaning === meaning)
      .map((match) => ({ end: match.end, named: [...named, [name ?? kind, match]] }));
}

/** No list of a date is longer than the days of the week. */
function repeated(step: Step, most = 7): Step {
  return (chart, progress) => {
    const further = most === 0 ? [] : step(chart, progress);
    const distinct = new Map(further.toReversed().map((next) => [next.end, next]));
    return [progress, ...[...distinct.values()].flatMap((next) => repeated(step, most - 1)(chart, next))];
  };
}

function compile(pattern: string): Step {
  const symbols: string[] = pattern.match(/[\w=:-]+|\S/g) ?? [];

  function item(): Step {
    const symbol = symbols.shift() ?? '';
    const step = symbol === '(' ? choice() : single(symbol);
    if (symbol === '(') symbols.shift();
    if (symbols[0] !== '?' && symbols[0] !== '*') return step;
    if (symbols.shift() === '*') return repeated(step);
    return (chart, progress) => [...step(chart, progress), progress];
  }

  function sequence(): Step {
    const items: Step[] = [];
    while (symbols[0] !== undefined && symbols[0] !== '|' && symbols[0] !== ')') items.push(item());
    return (chart, progress) => {
      let reached = [progress];
      for (const step of items) {
        reached = reached.flatMap((one) => step(chart, one));
        if (reached.length === 0) break;
      }
      return reached;
    };
  }

  function choice(): Step {
    const options = [sequence()];
    while (symbols[0] === '|' && symbols.shift()) options.push(sequence());
    return (chart, progress) => options.flatMap((option) => option(chart, progress));
  }

  return choice();
}

function matchOf(rule: Rule, start: number, { end, named }: Progress): Match {
  const parts: Parts = Object.fromEntries(named);
  const all = named.map(([, part]) => part);
  const { kind, cost = 0, doubt = all.length === 1 ? (all[0]?.doubt ?? SURE) : SURE } = rule;
  return {
    ...{ kind, start, end, rule, parts, all },
    cost: all.reduce((sum, part) => sum + part.cost, typeof cost === 'number' ? cost : cost(parts)),
    doubt: typeof doubt === 'number' ? doubt : doubt(parts),
    meaning: parts.value?.meaning ?? '',
    digits: parts.value?.digits,
  };
}

/** Applies each rule once, in order, so that a rule builds on those before it. */
export function applyRules(chart: Chart, rules: Rule[], words: DateWords): void {
  const starts = [...chart.keys()].filter((start) => chart[start]?.size);
  const at = (position: number, kind: string): Match[] => matchesAt(chart, position, kind);
  for (const rule of rules) {
    const step = steps.get(rule.pattern) ?? compile(rule.pattern);
    steps.set(rule.pattern, step);
    const found = starts.flatMap((start) =>
      step(chart, { end: start, named: [] }).map((progress) => matchOf(rule, start, progress)),
    );
    for (const match of found) {
      const { parts, start, end } = match;
      if (rule.only?.(parts, { words, start, end, at }) !== false) enter(chart, match);
    }
  }
}
