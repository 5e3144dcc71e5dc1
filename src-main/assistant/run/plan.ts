import { z } from 'zod';
import type { Message } from '#main/models/index.ts';
import { CloudRefusal } from '#main/privacy/index.ts';
import type { Run } from '#main/tools/run.ts';
import { only, type Assignment, type Assignments } from '../routing/choose.ts';
import { equip } from '../context/equip.ts';
import { sureCalls } from './instant.ts';
import { callModel } from './model-call.ts';
import { modelFor } from './model-for.ts';
import type { AssistantServices } from '../services.ts';
import type { TurnContext } from './perform.ts';
import { agentsWithModel } from '../routing/route.ts';

const MAX_STEPS = 8;

function parsed(text: string): unknown {
  try {
    return JSON.parse(text.slice(text.indexOf('['), text.lastIndexOf(']') + 1));
  } catch {
    return null;
  }
}

/** The planner's own steps, among all the agents. There are none if they cannot be read, or it is in a cloud that may not have the request. */
async function askPlanner(services: AssistantServices, request: string, run: Run): Promise<Assignment[]> {
  const planner = services.registry.staff('planner');
  const agents = await agentsWithModel(services);
  const step = z.strictObject({
    agent: z.enum(agents.map(({ id }) => id)),
    task: z.string(),
    uses: z.boolean(),
  });
  const schema = z.array(step).min(1);
  const { $schema, ...format } = z.toJSONSchema(schema);
  const roster = agents.map(({ id, description }) => `${id}: ${description}`);
  const turn: Message[] = [{ role: 'user', text: [...roster, `Request: ${request}`].join('\n') }];
  const model = await modelFor(services, planner, run);
  const reply = await callModel(model, { system: planner.prompt, tools: [], turn, format }, run, {
    now: services.now,
    quiet: true,
  }).catch((error: unknown) => {
    if (error instanceof CloudRefusal) return { text: '' };
    throw error;
  });
  return (schema.max(MAX_STEPS).safeParse(parsed(reply.text)).data ?? []).flatMap(
    ({ agent: id, task, uses }) =>
      agents.filter((agent) => agent.id === id).map((agent) => ({ agent, text: task, understood: [], uses })),
  );
}

async function isFree({ models }: AssistantServices, profile: string, signal: AbortSignal): Promise<boolean> {
  return (await models.resolves(profile)) && (await models.open(profile, signal)).guidance === 'free';
}

/** Where it is unsure which part of the household is meant, a capable model gets them all, and decides for itself. */
async function widened(
  services: AssistantServices,
  assignments: Assignments,
  signal: AbortSignal,
): Promise<Assignments> {
  const [{ agent, torn, text, understood }] = assignments;
  const general = torn ? (await agentsWithModel(services)).find(({ id }) => id === 'general') : undefined;
  const covers =
    general &&
    agent.tools.length > 0 &&
    agent.tools.every((tool) => [...general.tools, ...general.freeTools].includes(tool));
  return covers && (await isFree(services, general.profile, signal))
    ? only(general, text, understood)
    : assignments;
}

/**
 * The steps for a request of several parts. For a small model they are the reader's parts, and those that it is sure of
 * need no model. A capable one gets the request whole if it is all for one agent, and otherwise makes its own plan.
 */
export async function makePlan(
  services: AssistantServices,
  assignments: Assignments,
  { said, instant }: TurnContext,
  run: Run,
): Promise<Assignments> {
  if (assignments.length === 1) return widened(services, assignments, run.signal);
  const [{ agent }] = assignments;
  if (assignments.every((assignment) => assignment.agent.id === agent.id)) {
    const understood = assignments.flatMap((assignment) => assignment.understood);
    if (await isFree(services, agent.profile, run.signal)) return only(agent, said, understood);
  } else if (await isFree(services, services.registry.staff('planner').profile, run.signal)) {
    const [first, ...others] = await askPlanner(services, said, run);
    if (first)
      return equip(services, others.length > 0 ? [first, ...others] : only(first.agent, said, []), said, run);
  }
  if (!instant) return assignments;
  const { agents } = services.registry.read();
  return assignments.map((assignment, place) => ({
    calls: sureCalls(assignment, agents, { worded: !assignments[place + 1]?.uses }),
    ...assignment,
  })) as Assignments;
}
