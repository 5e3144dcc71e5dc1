// Who answers each part of a request.
import {
  actionOf,
  agentOf,
  likenesses,
  oddsOf,
  rivalsOf,
  shareOfQuestions,
  type Understood,
} from '#main/understanding/index.ts';
import { HearthError } from '#shared/errors.ts';
import { fold } from '#shared/fold.ts';
import { isWord } from '#shared/language/index.ts';
import { answerOf, eventsOf, type AgentCall, type Turn } from '#shared/run-events.ts';
import type { Agent, Registry } from '../agents/registry.ts';

/** One agent's part of a request. */
export interface Assignment {
  agent: Agent;
  text: string;
  understood: Understood[];
  /** The agent's own examples or the conversation won it, whatever the reader made of it. */
  claimed?: boolean;
  /** Nothing fitted well, so every change is proposed first. */
  unclear?: boolean;
  /** Another specialist is nearly as likely. */
  torn?: boolean;
  /** It works on what the assignment before it finds. */
  uses?: boolean;
  /** Code has settled these, so it needs no model. */
  calls?: AgentCall[];
}

export type Assignments = [Assignment, ...Assignment[]];

export interface Field {
  agents: Agent[];
  /** `router.fallback`. */
  fallback: string;
  last?: Turn;
  signal: AbortSignal;
}

const isCourtesy = isWord(({ talk, memory }) => [talk.courtesy, memory.thanks].join());

const LEAST_ODDS = 0.4;
const SETTLED = 0.8;
const PLAIN = 0.9;
const LEAST_CLAIM = 0.2;
/** How much more an agent's examples must claim to take a request that a built-in specialist is sure of. */
const CONTESTED = 0.27;
/** The reader's actions that no tool is for. Many programs have rules of their own, so Hearth's are no better claim. */
const UNCLAIMED = ['chat', 'elsewhere', 'automation'];

/** Whom the user chose, by the picker or by starting with `@agent`, and the request without that mention. */
export function addressed(
  registry: Registry,
  text: string,
  picked?: string,
): { request: string; agent?: Agent } {
  const [, id = '', request = ''] = /^\s*@([\w-]+)[\s,:]+(\S[^]*)$/.exec(text) ?? [];
  const mentioned = id && registry.read().agents.find((agent) => agent.id.toLowerCase() === id.toLowerCase());
  if (mentioned && !picked) return { request, agent: registry.get(mentioned.id) };
  return { request: text, agent: picked === undefined ? undefined : registry.get(picked) };
}

/** An agent for images is reached by an attachment or by name, never by words alone. */
export function takesText({ enabled, images }: Agent): boolean {
  return enabled && !images;
}

/** An agent's odds are the sum of its actions'. */
function likeliest(part: Understood): { id: string; chance: number } {
  return part.odds
    .map(([action]) => agentOf(action))
    .map((id) => ({ id, chance: oddsOf(part, (action) => agentOf(action) === id) }))
    .reduce((best, each) => (each.chance > best.chance ? each : best), { id: '', chance: 0 });
}

/** The user's own agent whose examples and description win a part from the reader's choice. */
async function claimant(part: Understood, { agents, signal }: Field): Promise<Agent | undefined> {
  const own = agents.filter(({ builtIn }) => !builtIn);
  const quoted = own.find(({ examples }) => examples.some((example) => fold(example) === fold(part.text)));
  if (quoted) return quoted;
  const { id, chance } = likeliest(part);
  const contested =
    !UNCLAIMED.includes(id) && part.meanings[0]?.found !== false && agents.some((agent) => agent.id === id);
  const claims = likenesses(part.text, own);
  if (!claims.some(({ claim }) => claim >= LEAST_CLAIM + (contested ? CONTESTED * chance ** 4 : 0)))
    return undefined;
  let best = { agent: own[0], rank: 0 };
  for (const [place, agent] of own.entries()) {
    const claim = claims[place]?.claim ?? 0;
    const asked = claim > 0 && own.length > 1 ? await shareOfQuestions(agent.examples, signal) : 0;
    const rank = claim * (1.5 - Math.abs(asked - part.moods.question));
    if (rank > best.rank) best = { agent, rank };
  }
  return best.agent;
}

/** The agent of the turn before, and whether it is waiting for an answer. */
function lastTaker({ agents, last }: Field): { agent: Agent; asked: boolean } | undefined {
  const id = last && eventsOf(last.events, 'route')[0]?.agents.at(-1);
  const agent = agents.find((each) => each.id === id);
  // What follows an unclear request is no clearer for it, and Chat asks questions out of politeness.
  if (!last || !agent || agent.id === 'general' || agent.id === 'chat') return undefined;
  const words =
    answerOf(last.events) || (eventsOf(last.events, 'tool_result').findLast(({ ok }) => !ok)?.text ?? '');
  return { agent, asked: /[?？]/.test(words.slice(-80)) };
}

async function takerOf(part: Understood, field: Field): Promise<Omit<Assignment, 'text' | 'understood'>> {
  const { agents } = field;
  const { id, chance } = likeliest(part);
  const before = isCourtesy(part.text.replace(/\p{P}/gu, '')) ? undefined : lastTaker(field);
  const isPlain =
    chance >= PLAIN && (id === 'chat' ? part.follows < 0.1 && !before?.asked : id !== 'elsewhere');
  const stays =
    before && before.agent.id !== id && (!isPlain || (id !== 'chat' && part.follows > PLAIN && !part.sure));
  if (stays && before.asked) return { agent: before.agent, claimed: true };
  const claimed = await claimant(part, field);
  if (claimed) return { agent: claimed, claimed: claimed.id !== id };
  if (stays && part.follows > 0.5) return { agent: before.agent, claimed: true };

  const named = (wanted: string): Agent | undefined => agents.find((agent) => agent.id === wanted);
  // An order that names nothing and follows nothing, such as "delete it", could be about anything.
  const isVague =
    !field.last &&
    part.spans.length === 0 &&
    part.moods.order > SETTLED &&
    rivalsOf(actionOf(part)).length > 0;
  const fitting = chance >= (isVague ? SETTLED : LEAST_ODDS) ? named(id) : undefined;
  if (fitting) return { agent: fitting, torn: chance < SETTLED };
  const agent = named(field.fallback) ?? named('general') ?? named('chat') ?? agents[0];
  if (!agent) throw new HearthError('core.run.noAgent');
  return { agent, unclear: true };
}

/** One agent has the whole request. */
export function only(agent: Agent, text: string, understood: Understood[]): Assignments {
  return [{ agent, text, understood }];
}

/** An assignment for each part. A remark beside other parts needs nobody, and an agent that the reader does not know gets its parts together. */
export async function shareOut(
  request: string,
  understood: Understood[],
  field: Field,
): Promise<Assignments> {
  const wanted = understood.filter(({ odds }) => odds[0]?.[0] !== 'remark');
  const assignments: Assignment[] = [];
  for (const part of wanted.length > 0 ? wanted : understood) {
    const before = assignments.at(-1);
    const taker = await takerOf(part, { ...field, last: before ? undefined : field.last });
    const isLoose = (assignment: typeof taker): boolean =>
      Boolean(assignment.claimed ?? assignment.unclear) ||
      assignment.agent.tools.every(({ server }) => server);
    if (before && isLoose(taker) && (taker.agent === before.agent || (taker.unclear && isLoose(before)))) {
      before.text += ` ${part.text}`;
      before.understood.push(part);
    } else assignments.push({ ...taker, text: part.text, understood: [part] });
  }
  const [first, ...others] = assignments as Assignments;
  return others.length > 0 ? [first, ...others] : [{ ...first, text: request }];
}
