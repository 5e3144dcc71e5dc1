// Sharing out a request among the agents as the user has set them up.
import { namesInUse, todayOf } from '#main/household/index.ts';
import { agentOf, understand, type Understood } from '#main/understanding/index.ts';
import type { Turn } from '#shared/run-events.ts';
import { t } from '#shared/text.ts';
import { addressed, only, shareOut, takesText, type Assignment, type Assignments } from './choose.ts';
import type { AssistantServices } from '../services.ts';
import type { Agent } from '../agents/registry.ts';

const FILE = /(?:[\w.~-]+\/)*[\p{sc=Latin}\d_-]+\.(?:txt|md|csv|json|ya?ml|log|pdf|docx)(?![a-z])/iu;

/** Reads a request against the household as it is now. */
export function read(
  services: AssistantServices,
  text: string,
  last: Turn | undefined,
  signal: AbortSignal,
): Promise<Understood[]> {
  return understand(
    text,
    { tools: services.tools(), today: todayOf(services), ...namesInUse(services) },
    last,
    signal,
  );
}

export async function agentsWithModel({ registry, models }: AssistantServices): Promise<Agent[]> {
  const enabled = registry.read().agents.filter(takesText);
  const usable = await Promise.all(enabled.map(({ profile }) => models.resolves(profile)));
  return enabled.filter((_, place) => usable[place]);
}

function actionOf({ understood }: Assignment): string {
  return understood[0]?.odds[0]?.[0] ?? '';
}

function isLookUp({ understood }: Assignment): boolean {
  return understood.every(({ moods }) => moods.question > 0.5);
}

/** It does something to material that it does not itself give: "…and translate it", "…and add them to the list". */
function needsMaterial(assignment: Assignment): boolean {
  const takes = assignment.agent.tools.some(
    ({ material, hears }) => material && hears?.[actionOf(assignment)],
  );
  const names = assignment.understood.some(({ text, spans }) =>
    spans.some(({ role, start, end }) => role === 'what' && !FILE.test(text.slice(start, end))),
  );
  return takes ? !names : !isLookUp(assignment) && !names && assignment.agent.tools.length > 0;
}

/** Ties each assignment to the look-up before it, where it needs that. A file that is its source is read first. */
function linked(assignments: Assignments, agents: Agent[]): Assignments {
  const files = agents.find(({ id }) => id === 'files');
  return assignments.flatMap((assignment, place): Assignment[] => {
    const before = assignments[place - 1];
    if (assignment.claimed || assignment.unclear || !needsMaterial(assignment)) return [assignment];
    if (before && isLookUp(before)) return [{ ...assignment, uses: true }];
    const [path] = FILE.exec(assignment.text) ?? [];
    if (!path || !files || assignment.agent === files) return [assignment];
    const reading = {
      agent: files,
      text: path,
      understood: [],
      calls: [{ agent: files.id, name: 'files_read', args: { path } }],
    };
    return [reading, { ...assignment, uses: true }];
  }) as Assignments;
}

/** Who should answer. With no model at all, the chosen agent's own error says which profile to set up. */
export async function route(
  services: AssistantServices,
  request: string,
  understood: Understood[],
  last: Turn | undefined,
  signal: AbortSignal,
  among?: 'with a model',
): Promise<Assignments> {
  const available = among ? await agentsWithModel(services) : [];
  const agents = available.length > 0 ? available : services.registry.read().agents.filter(takesText);
  const { fallback } = services.config.get().router;
  return linked(await shareOut(request, understood, { agents, fallback, last, signal }), agents);
}

/** Who would answer a request that stands alone, with or without a model. */
export async function routeAlone(
  services: AssistantServices,
  text: string,
  signal: AbortSignal,
): Promise<string[]> {
  const { agent } = addressed(services.registry, text);
  if (agent) return [agent.id];
  const understood = await read(services, text, undefined, signal);
  return [
    ...new Set(
      (await route(services, text, understood, undefined, signal)).map((assignment) => assignment.agent.id),
    ),
  ];
}

/** An attachment is for talking about, unless the words order a specialist to do something with it. */
export function attachmentTaker(standIn: Agent, assignments: Assignments, request: string): Assignments {
  const ordered = assignments.find(
    (assignment) =>
      !assignment.unclear && !assignment.torn && !isLookUp(assignment) && assignment.agent.tools.length > 0,
  );
  if (!ordered) return only(standIn, request, []);
  const agent = standIn.profile === 'vision' ? { ...ordered.agent, profile: standIn.profile } : ordered.agent;
  // The arguments are in the attachment, so none are taken from the words.
  return only(
    agent,
    request,
    ordered.understood.map((part) => ({ ...part, meanings: [], sure: false })),
  );
}

/** A line for each part that is plainly outside the scope of the agent that the user picked for the rest. */
export function notTheirs(
  { registry }: AssistantServices,
  picked: Agent,
  understood: Understood[],
): string[] {
  const outside = understood.filter(
    ({ sure, meanings: [meaning] }) =>
      sure && meaning?.complete && !meaning.calls.some(({ tool }) => picked.tools.includes(tool)),
  );
  if (outside.length === understood.length) return [];
  return outside.map(({ text, meanings }) => {
    const id = agentOf(meanings[0]?.action ?? '');
    const other = registry.read().agents.find((agent) => agent.id === id)?.name ?? id;
    return t('core.run.notTheirs', { task: text, agent: picked.name, other });
  });
}
