import { eventsOf, type Turn } from '#shared/run-events.ts';
import { agentOf } from './actions.ts';
import { interpret, type Household, type Understood } from './interpret.ts';
import { read } from './reader.ts';
import type { ToRead } from './reading.ts';
import { subjectOfPart, subjectOfTurn } from './subject.ts';

export { agentOf, oddsOf } from './actions.ts';
export { likenesses } from './examples.ts';
export type { HeardCall, Meaning, Understood } from './interpret.ts';

function previousOf(last: Turn | undefined): ToRead['previous'] {
  const events = last?.events ?? [];
  const agent = eventsOf(events, 'route')[0]?.agents.at(-1);
  const tool = eventsOf(events, 'tool_call').at(-1)?.name;
  return agent && (tool ?? agent !== 'general')
    ? { agent: agent === 'general' ? agentOf(tool ?? '') : agent, tool }
    : undefined;
}

/** Reads a request once, and gives each of its parts with what it may mean in this household. */
export async function understand(
  text: string,
  household: Household,
  last: Turn | undefined,
  signal: AbortSignal,
): Promise<Understood[]> {
  const { parts, whole } = await read({ text, previous: previousOf(last) }, signal);
  const understood: Understood[] = [];
  let subject = last && subjectOfTurn(last.events);
  // A card of many things does not say which was asked after, but the request did.
  if (
    last?.request &&
    !subject &&
    !subjectOfPart(parts[0]) &&
    eventsOf(last.events, 'tool_call').length === 1
  )
    subject = subjectOfPart((await read({ text: last.request }, signal)).parts[0]);
  for (const part of parts) {
    const each = await interpret(whole ? part : { ...part, spans: [] }, household, subject);
    understood.push(whole ? each : { ...each, meanings: [], sure: false });
    subject = subjectOfPart(each) ?? subject;
  }
  return understood;
}

const askedShares = new Map<string, number>();

/** The share of an agent's examples that are questions, which tells a reader from a writer on one subject. */
export async function shareOfQuestions(examples: string[], signal: AbortSignal): Promise<number> {
  let sum = 0;
  for (const text of examples) {
    const share = askedShares.get(text) ?? (await read({ text }, signal)).parts[0].moods.question;
    askedShares.set(text, share);
    sum += share;
  }
  return examples.length > 0 ? sum / examples.length : 0.5;
}
