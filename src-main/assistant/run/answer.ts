import { isDeepStrictEqual } from 'node:util';
import { todayOf } from '#main/household/index.ts';
import type { Run } from '#main/tools/run.ts';
import type { Understood } from '#main/understanding/index.ts';
import { RECIPE_READER } from '#shared/attachments.ts';
import { attachmentsOf, eventsOf, type Session, type Turn } from '#shared/run-events.ts';
import { language, t } from '#shared/text.ts';
import { readRecipes } from '../attachments/read-recipes.ts';
import { only, type Assignment, type Assignments } from '../routing/choose.ts';
import { undecided } from '../context/enrichment.ts';
import { equip } from '../context/equip.ts';
import { readPast } from '../context/history.ts';
import { instantly, makeCalls, sureCalls } from './instant.ts';
import { checkAllDone, orchestrate } from './orchestrator.ts';
import type { AssistantServices } from '../services.ts';
import { perform, type TurnContext } from './perform.ts';
import { makePlan } from './plan.ts';
import { offerReadings } from './readings.ts';
import type { Agent } from '../agents/registry.ts';
import { agentsWithModel, attachmentTaker, notTheirs, read, route } from '../routing/route.ts';
import { hear, readSession } from '../context/session.ts';
import { undoLatest } from './undo.ts';
import { settled } from './which.ts';

export interface Asked {
  /** The user's own choice, or the agent that an attachment calls for. */
  agent?: Agent;
  /** That agent only stands in, and gives way to one that the request's words call for. */
  standsIn?: boolean;
  /** The user has turned down what the reader made of this request, so a model reads it unaided. */
  unaided?: boolean;
}

const MAX_CHOICES_SHOWN = 10;

/** A model may claim anything, so words from an agent that could have changed something and did not are labelled. */
function labelUnchanged(assignments: Assignment[], run: Run): void {
  const canChange = assignments.some(({ agent }) => agent.tools.some((tool) => tool.effect !== 'read'));
  const changed = eventsOf(run.events(), 'tool_result').some(({ ok, effect }) => ok && effect !== 'read');
  const spoke = eventsOf(run.events(), 'text').length > 0;
  if (canChange && spoke && !changed) {
    run.emit({ type: 'notice', kind: 'nothing-changed', text: t('core.run.nothingChanged') });
  }
}

function announce(agents: string[], run: Run): void {
  run.emit({ type: 'route', agents: [...new Set(agents)] });
}

/** The request that waited for the user to say which they meant, if they now have. It waits for one turn only. */
function resumed(session: Session): Session['unfinished'] {
  const { unfinished } = session;
  session.unfinished = null;
  return unfinished && session.values[unfinished.needs] !== undefined ? unfinished : null;
}

function askWhich({ agent, text }: Assignment, needs: string, session: Session, run: Run): void {
  session.unfinished = { agent: agent.id, request: text, needs };
  const labels = (session.choices[needs] ?? []).slice(0, MAX_CHOICES_SHOWN).map(({ label }) => label);
  const choices = new Intl.ListFormat(language(), { type: 'disjunction' }).format(labels);
  run.emit({ type: 'text', text: t('core.run.which', { choices }) });
}

/** Answers with no model, if the reader is sure of every part or there is no model to ask. Gives whether it has. */
async function answerAtOnce(
  services: AssistantServices,
  understood: Understood[],
  context: TurnContext,
  run: Run,
): Promise<boolean> {
  const { agents } = services.registry.read();
  const assignments = await route(services, context.said, understood, context.earlier.at(-1), run.signal);
  const hasModel = (await agentsWithModel(services)).length > 0;
  const [{ agent, claimed }] = assignments;
  const isAll = (action: string): boolean =>
    !claimed && understood.every(({ sure, meanings }) => sure && meanings[0]?.action === action);

  if (isAll('undo') || (context.instant && isAll('remark'))) {
    announce([agent.id], run);
    run.emit(instantly(agent));
    if (isAll('undo')) await undoLatest(services, context.earlier, run);
    else run.emit({ type: 'text', text: t('core.run.leftAsItIs') });
    return true;
  }
  if (!context.instant) return false;
  const sure = assignments.flatMap((assignment) => {
    const calls = sureCalls(assignment, agents, { worded: hasModel });
    return calls ? [{ ...assignment, calls }] : [];
  });
  if (sure.length < assignments.length)
    return !hasModel && !claimed && offerReadings(understood, agents, run);

  announce(
    sure.flatMap(({ calls }) => calls.map((call) => call.agent)),
    run,
  );
  const done = [];
  for (const assignment of sure)
    done.push({
      assignment,
      finished: await makeCalls(services, assignment.calls, context.outsideText, run),
    });
  if (done.length > 1) checkAllDone(done);
  return true;
}

async function answerByModel(
  services: AssistantServices,
  chosen: Assignments,
  context: TurnContext,
  run: Run,
): Promise<void> {
  const assignments = await equip(services, chosen, context.said, run);
  try {
    const planned = await makePlan(services, assignments, context, run);
    announce(
      planned.map(({ agent }) => agent.id),
      run,
    );
    const [assignment, another] = planned;
    if (another) return await orchestrate(services, planned, context, run);
    const needs = undecided(assignment.agent, context.session);
    if (needs) return askWhich(assignment, needs, context.session, run);
    const { handedOver, calls } = await perform(services, assignment, context, run);
    const [first, ...others] = handedOver;
    const found = calls.flatMap(({ outcome }) => (outcome.status === 'ok' ? outcome.text : []));
    if (first)
      await orchestrate(services, await equip(services, [first, ...others], '', run), context, run, found);
  } finally {
    labelUnchanged(assignments, run);
  }
}

/** Answers a turn: at once where the reader is sure, or else by the agent that the user picked or those that it points to. */
export async function answer(services: AssistantServices, turn: Turn, run: Run, asked: Asked): Promise<void> {
  if (asked.agent?.id === RECIPE_READER) return readRecipes(services, asked.agent, run);
  const { store, registry, config } = services;
  const { request, conversationId } = turn;
  const attached = attachmentsOf(run.events()).length > 0;
  const picked = asked.standsIn ? undefined : asked.agent;
  const past = readPast(store, conversationId, turn.id);
  const last = past.earlier.at(-1);
  const before = readSession(store, conversationId);
  const session = structuredClone(before);
  hear(session, request);
  const waiting = resumed(session);
  const mayGoOn = (id: string): boolean =>
    !attached &&
    (picked?.id ?? id) === id &&
    registry.read().agents.some((agent) => agent.enabled && agent.id === id);
  const outsideText = past.outsideText || attached;
  const instant = config.get().router.instant && !asked.agent && !asked.unaided;
  const context = { ...past, outsideText, said: request, session, instant, routed: !picked };

  try {
    const call = settled(last, request, todayOf(services));
    if (call && mayGoOn(call.agent)) {
      announce([call.agent], run);
      await makeCalls(services, [call], outsideText, run);
      return;
    }
    const resuming = waiting && mayGoOn(waiting.agent) ? waiting : undefined;
    const text = resuming?.request ?? request;
    const taker = resuming ? registry.get(resuming.agent) : picked;
    // An agent with no tools has nothing that a reading could guide. A server's tools are known only once it has started.
    const needsReading = !taker || taker.tools.length > 0 || taker.patterns.length > 0;
    const reading = needsReading ? await read(services, text, last, run.signal) : [];
    const understood = asked.unaided
      ? reading.map((part) => ({ ...part, meanings: [], sure: false }))
      : reading;

    if (!taker && !attached && (await answerAtOnce(services, understood, context, run))) return;
    if (taker)
      for (const words of notTheirs(services, taker, understood))
        run.emit({ type: 'notice', kind: 'context', text: words });
    const routed = taker
      ? only(taker, text, understood)
      : await route(services, text, understood, last, run.signal, 'with a model');
    await answerByModel(
      services,
      asked.agent && asked.standsIn ? attachmentTaker(asked.agent, routed, text) : routed,
      context,
      run,
    );
  } finally {
    if (!isDeepStrictEqual(session, before)) run.emit({ type: 'session', session });
  }
}
