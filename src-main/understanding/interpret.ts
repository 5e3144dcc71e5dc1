// From what the reader made of a part to the calls that it stands for, in this household.
import type { Subject } from '#main/tools/said.ts';
import type { Tool } from '#main/tools/tool.ts';
import { HearthError, WhichQuestion } from '#shared/errors.ts';
import { areAlike, oddsOf, rivalsOf } from './actions.ts';
import { mended, type Known } from './mend.ts';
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
const SURE = { read: { odds: 0.7, certainty: 0.5 }, change: { odds: 0.85, certainty: 0.72 } };
const MOST_MEANINGS = 5;
/** Chat gives way to a look-up that the reader thought of, if the household has the thing. */
const LEAST_AGAINST_CHAT = 0.03;

async function isFound({ tool, args }: HeardCall): Promise<boolean | undefined> {
  try {
    const found: unknown = await tool.finds?.(tool.input.parse(args));
    return found === undefined ? undefined : Boolean(found);
  } catch (error) {
    if (error instanceof HearthError) return error instanceof WhichQuestion;
    throw error;
  }
}

async function meaningOf(
  action: string,
  part: Part,
  { tools, today }: Household,
  subject?: Subject,
): Promise<Meaning> {
  const { said, leftOver } = offer(part, subject, today);
  const calls = tools.flatMap((tool) =>
    [tool.hears?.[action]?.(said) ?? []].flat().map((args) => ({ tool, args })),
  );
  const complete = calls.length > 0 && calls.every(({ tool, args }) => tool.input.safeParse(args).success);
  const looked = complete ? (await Promise.all(calls.map(isFound))).filter((each) => each !== undefined) : [];
  const found = looked.length > 0 ? looked.some(Boolean) : undefined;
  return { action, calls, complete, found, leftOver: calls.length > 0 ? leftOver() : [] };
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

function isSure(part: Part, { action, calls, complete, leftOver }: Meaning): boolean {
  const { odds, certainty } = SURE[calls.every(({ tool }) => tool.effect === 'read') ? 'read' : 'change'];
  const isLikely = oddsOf(part, (other) => areAlike(action, other)) >= odds;
  // These two need no tool.
  if (action === 'remark' || action === 'undo')
    return oddsOf(part, (other) => other === action) >= SURE.change.odds;
  return isLikely && complete && leftOver.length === 0 && part.certainty >= certainty;
}

export async function interpret(read: Part, household: Household, subject?: Subject): Promise<Understood> {
  const part = mended(read, household);
  const likeliest = part.odds.slice(0, MOST_MEANINGS);
  const all = await Promise.all(likeliest.map(([action]) => meaningOf(action, part, household, subject)));
  const byAction = new Map(all.map((meaning) => [meaning.action, meaning]));
  const odds = weighed(part.odds, byAction);
  const meanings = odds.flatMap(([action]) => byAction.get(action) ?? []);
  const [first] = meanings;
  return { ...part, odds, meanings, sure: first !== undefined && isSure({ ...part, odds }, first) };
}
