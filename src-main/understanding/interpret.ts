// From what the reader made of a part to the calls that it stands for, in this household.
import { isDeepStrictEqual } from 'node:util';
import type { Said, Subject } from '#main/tools/said.ts';
import type { Tool } from '#main/tools/tool.ts';
import { HearthError, WhichQuestion } from '#shared/errors.ts';
import { areAlike, changeOf, oddsOf, rivalsOf } from './actions.ts';
import { choicesIn, withChoices } from './choices.ts';
import { mended, withScatteredTitle, type Before, type Known } from './mend/index.ts';
import type { Part } from './reading.ts';
import { offer } from './spans.ts';

export interface HeardCall {
  tool: Tool;
  args: object;
}

/** One way to take a part. */
export interface Meaning {
  action: string;
  calls: HeardCall[];
  /** The calls have every argument that their tools need. */
  complete: boolean;
  /** Whether the household has what they name. Unset if they name nothing that it must have. */
  found?: boolean;
  /** The words that were marked as mattering, and that no argument took. */
  leftOver: string[];
  /** Those of them that may well be background. */
  aside: string[];
}

export interface Understood extends Part {
  /** One for each of its odds, in their order. */
  meanings: Meaning[];
  /** There is no doubt of its first meaning, and every word is accounted for. */
  sure: boolean;
}

export interface Household extends Known {
  tools: Tool[];
}

/** A wrong look-up costs the user less than a wrong change. */
const SURE = { read: { odds: 0.7, certainty: 0.5 }, change: { odds: 0.96, certainty: 0.62 } };
/** A remark and an undo need no tool. */
const SURE_WITHOUT_TOOL = 0.85;
const MOST_MEANINGS = 5;
/** Chat gives way to a look-up that the reader thought of, if the household has the thing. */
const LEAST_AGAINST_CHAT = 0.03;
const LEAST_AGAINST_NEW = 0.02;

interface LookedUp {
  calls: HeardCall[];
  found?: boolean;
  thing?: unknown;
}

/** Looks up what a call names. Where that fits several things and the text says which, it gives the calls for those. */
async function lookedUp(call: HeardCall, text: string): Promise<LookedUp> {
  const { tool, args } = call;
  try {
    const thing: unknown = await tool.finds?.(tool.input.parse(args));
    return { calls: [call], found: thing === undefined ? undefined : Boolean(thing), thing };
  } catch (error) {
    if (!(error instanceof HearthError)) throw error;
    if (!(error instanceof WhichQuestion)) return { calls: [call], found: false };
    const chosen = withChoices(args, error.ambiguity.said, choicesIn(text, error.ambiguity));
    return { calls: chosen.length > 0 ? chosen.map((each) => ({ tool, args: each })) : [call], found: true };
  }
}

/** "The plants are wet, so skip the watering" names one chore twice, and skips it once. */
function isNew({ calls: [call], thing }: LookedUp, place: number, all: LookedUp[]): boolean {
  const isSame = (other: LookedUp): boolean =>
    other.calls[0]?.tool === call?.tool && isDeepStrictEqual(other.thing, thing);
  return !(thing instanceof Object) || !all.slice(0, place).some(isSame);
}

/** A tool that cannot read a date, such as 31 February, makes no call. A model's call then gets its question. */
function callsFor(tool: Tool, action: string, said: Said): HeardCall[] {
  try {
    return [tool.hears?.[action]?.(said) ?? []].flat().map((args) => ({ tool, args }));
  } catch (error) {
    if (error instanceof HearthError) return [];
    throw error;
  }
}

async function meaningOf(
  action: string,
  part: Part,
  { tools, today }: Household,
  subject?: Subject,
): Promise<Meaning> {
  const { said, leftOver, aside } = offer(part, subject, today);
  const heard = tools.flatMap((tool) => callsFor(tool, action, said));
  const complete = heard.length > 0 && heard.every(({ tool, args }) => tool.input.safeParse(args).success);
  const looked = complete ? await Promise.all(heard.map((call) => lookedUp(call, part.text))) : [];
  const known = looked.flatMap(({ found }) => found ?? []);
  return {
    action,
    calls: complete ? looked.filter(isNew).flatMap(({ calls }) => calls) : heard,
    complete,
    found: known.length > 0 ? known.includes(true) : undefined,
    leftOver: heard.length > 0 ? leftOver() : [],
    aside: heard.length > 0 ? aside() : [],
  };
}

/** "Cancel the paella" is about the menu if that is where the paella is. Rivals that find nothing give up their odds. */
function weighed(odds: Part['odds'], meanings: Map<string, Meaning>): Part['odds'] {
  const [[first] = ['']] = odds;
  const isChat = first === 'chat';
  const rivals = isChat ? rivalsOf('memory_find') : rivalsOf(first);
  const finders = odds.filter(
    ([action, chance]) =>
      rivals.includes(action) && meanings.get(action)?.found && (!isChat || chance >= LEAST_AGAINST_CHAT),
  );
  if (finders.length === 0) return odds;
  const givesWay = (action: string): boolean =>
    (isChat && action === first) || (rivals.includes(action) && meanings.get(action)?.found === false);
  const gain = 1 + oddsOf({ odds }, givesWay) / oddsOf({ odds: finders }, () => true);
  return odds
    .filter(([action]) => !givesWay(action))
    .map((each): Part['odds'][number] => (finders.includes(each) ? [each[0], each[1] * gain] : each))
    .sort(([, one], [, other]) => other - one);
}

/** Whether a meaning's calls can be made unasked, given the odds that they are what is meant. */
export function isSafe({ certainty }: Part, { calls, complete, leftOver }: Meaning, odds: number): boolean {
  const least = SURE[calls.every(({ tool }) => tool.effect === 'read') ? 'read' : 'change'];
  return complete && leftOver.length === 0 && odds >= least.odds && certainty >= least.certainty;
}

function isSure(part: Part, [meaning, ...others]: Meaning[]): boolean {
  if (!meaning) return false;
  const { action } = meaning;
  if (action === 'remark' || action === 'undo')
    return oddsOf(part, (other) => other === action) >= SURE_WITHOUT_TOOL;
  // What sounds new, though the household has it, may be a change to that one.
  const isKnown = others.some(
    (other) =>
      other.action === changeOf(action) &&
      other.found &&
      oddsOf(part, (each) => each === other.action) >= LEAST_AGAINST_NEW,
  );
  return (
    !isKnown &&
    isSafe(
      part,
      meaning,
      oddsOf(part, (other) => areAlike(action, other)),
    )
  );
}

async function weigh(part: Part, household: Household, subject?: Subject): Promise<Understood> {
  const likeliest = part.odds.slice(0, MOST_MEANINGS);
  const all = await Promise.all(likeliest.map(([action]) => meaningOf(action, part, household, subject)));
  const byAction = new Map(all.map((meaning) => [meaning.action, meaning]));
  const odds = weighed(part.odds, byAction);
  const meanings = odds.flatMap(([action]) => byAction.get(action) ?? []);
  return { ...part, odds, meanings, sure: isSure({ ...part, odds }, meanings) };
}

export async function interpret(read: Part, household: Household, before: Before): Promise<Understood> {
  const part = mended(read, household, before);
  const asMarked = await weigh(part, household, before.subject);
  const retitled = asMarked.meanings[0]?.found === false && withScatteredTitle(part, household);
  const again = retitled && (await weigh(retitled, household, before.subject));
  return again && again.meanings[0]?.found ? again : asMarked;
}
