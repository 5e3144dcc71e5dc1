import { eventsOf, type Turn } from '#shared/run-events.ts';
import { agentOf } from './actions.ts';
import { interpret, type Household, type Understood } from './interpret.ts';
import { actionOf, timesIn, whenIn, type Before } from './mend/index.ts';
import { cutByList, isHeading, isTail, joined, passedOver, withDictation } from './parts.ts';
import { read } from './reader.ts';
import type { Part, Reading, ToRead } from './reading.ts';
import { after, subjectOfPart, subjectOfTurn } from './subject.ts';

export { agentOf, oddsOf, rivalsOf } from './actions.ts';
export { withChoices } from './choices.ts';
export { likenesses } from './examples.ts';
export { actionOf } from './mend/index.ts';
export { isSafe, type HeardCall, type Meaning, type Understood } from './interpret.ts';

/** A day is looked for in this many characters at the end of the request before. */
const LAST_DATED = 300;

function previousOf(last: Turn | undefined): ToRead['previous'] {
  const events = last?.events ?? [];
  const agent = eventsOf(events, 'route')[0]?.agents.at(-1);
  const tool = eventsOf(events, 'tool_call').at(-1)?.name;
  return agent && (tool ?? agent !== 'general')
    ? { agent: agent === 'general' ? agentOf(tool ?? '') : agent, tool }
    : undefined;
}

/** The reader's part of `understand`. It keeps its last reading, so a draft that is read here is not read again when it is sent. */
export function readAfter(text: string, last: Turn | undefined, signal: AbortSignal): Promise<Reading> {
  return read({ text, previous: previousOf(last) }, signal);
}

/** What the turn before was about. */
async function beforeOf(
  last: Turn | undefined,
  first: Part,
  { today }: Household,
  signal: AbortSignal,
): Promise<Before> {
  if (!last) return {};
  let subject = subjectOfTurn(last.events);
  // A card of many things does not say which was asked after, but the request did.
  if (last.request && !subject && !subjectOfPart(first) && eventsOf(last.events, 'tool_call').length === 1)
    subject = subjectOfPart((await read({ text: last.request }, signal)).parts[0]);
  const said = last.request.slice(-LAST_DATED);
  const when =
    subject?.when ??
    timesIn(said, today)
      .map(({ start, end }) => said.slice(start, end))
      .join(' ');
  return {
    subject: subject ?? (when ? { what: [], when } : undefined),
    day: whenIn(when, today)?.date ?? undefined,
  };
}

/** What is said in passing to have been done, as in "kettle's descaled, so skip the bathroom". */
async function doneInPassing(part: Part, household: Household, signal: AbortSignal): Promise<Understood[]> {
  const alone: Understood[] = [];
  for (const text of passedOver(part, household))
    alone.push(await interpret((await read({ text }, signal)).parts[0], household, {}));
  return alone.filter((each) => actionOf(each) === 'chores_done' && each.meanings[0]?.found);
}

/** Reads a request once, and gives each of its parts with what it may mean in this household. */
export async function understand(
  text: string,
  household: Household,
  last: Turn | undefined,
  signal: AbortSignal,
): Promise<Understood[]> {
  const reading = await readAfter(text, last, signal);
  const [parts, whole] = [withDictation(reading.parts).flatMap(cutByList), reading.whole];
  const understood: Understood[] = [];
  let before = await beforeOf(last, reading.parts[0], household, signal);
  let heading: Part | undefined;
  for (const [place, own] of parts.entries()) {
    const part = heading ? joined(heading, own) : own;
    const each = await interpret(whole ? part : { ...part, spans: [] }, household, before);
    heading = isHeading(each, parts[place + 1]) ? part : undefined;
    if (heading || isTail(each, understood.at(-1))) continue;
    if (whole) understood.push(each, ...(await doneInPassing(each, household, signal)));
    else understood.push({ ...each, meanings: [], sure: false });
    before = after(each, before, household.today);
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
