// With no model to ask, the user picks among the reader's best guesses.
import type { Run } from '#main/tools/run.ts';
import type { Meaning, Understood } from '#main/understanding/index.ts';
import type { Offer } from '#shared/run-events.ts';
import { t } from '#shared/text.ts';
import { toolTitle } from '#shared/tool-title.ts';
import { callsOf } from './instant.ts';
import type { Agent } from '../agents/registry.ts';

const MOST_OFFERED = 2;
const LEAST_ODDS = 0.02;

function wordsOf(args: unknown): string[] {
  if (typeof args === 'object' && args !== null) return Object.values(args).flatMap(wordsOf);
  return args === '' || (typeof args !== 'string' && typeof args !== 'number') ? [] : [String(args)];
}

function meaningsOf(part: Understood, agents: Agent[]): Meaning[] {
  const odds = new Map(part.odds);
  return part.meanings.filter(
    (meaning) => (odds.get(meaning.action) ?? 0) >= LEAST_ODDS && callsOf(meaning, agents).length > 0,
  );
}

function offerOf(understood: Understood[], chosen: (Meaning | undefined)[], agents: Agent[]): Offer {
  const calls = chosen.flatMap((meaning) => (meaning ? callsOf(meaning, agents) : []));
  return {
    calls,
    lines: calls.map(({ name, args }) => ({ action: toolTitle(name), words: wordsOf(args).join(', ') })),
    leftOver: understood.flatMap(({ text }, place) => chosen[place]?.leftOver ?? text),
  };
}

/** Offers the best two readings of a request. Gives false if it has none. */
export function offerReadings(understood: Understood[], agents: Agent[], run: Run): boolean {
  if (understood.every(({ odds }) => odds[0]?.[0] === 'chat')) return false;
  const choices = understood.map((part) => meaningsOf(part, agents));
  const best = choices.map(([first]) => first);
  // The next best differ in one of the parts that are in doubt.
  const others = choices.flatMap((meanings, place) =>
    understood[place]?.sure ? [] : meanings.slice(1).map((meaning) => best.with(place, meaning)),
  );
  const offers = [best, ...others].map((chosen) => offerOf(understood, chosen, agents));
  const distinct = new Map(offers.map((offer) => [JSON.stringify(offer.calls), offer]));
  const readings = [...distinct.values()].filter(({ calls }) => calls.length > 0).slice(0, MOST_OFFERED);
  if (readings.length === 0) return false;
  run.emit({ type: 'route', agents: [...new Set(readings[0]?.calls.map(({ agent }) => agent))] });
  run.emit({ type: 'text', text: t('core.run.unsure') });
  run.emit({ type: 'readings', readings });
  return true;
}
