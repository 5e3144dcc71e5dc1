import { todayOf } from '#main/household/index.ts';
import { recall } from '#main/memory/index.ts';
import type { Message } from '#main/models/index.ts';
import { loadSkills } from '#main/skills/index.ts';
import type { Run } from '#main/tools/run.ts';
import type { Tool } from '#main/tools/tool.ts';
import { attachmentsOf, type Session } from '#shared/run-events.ts';
import { answerLanguageFor } from '../context/answer-language.ts';
import { dateLine, linesOf, recentRequests, sessionLines } from '../context/briefing.ts';
import type { Assignment } from '../routing/choose.ts';
import { fetchContext } from '../context/enrichment.ts';
import type { Past } from '../context/history.ts';
import { sweepingDoubt } from './instant.ts';
import { runAgent, type Finished } from './loop.ts';
import { messagesOf } from '../context/messages.ts';
import { modelFor } from './model-for.ts';
import type { AssistantServices } from '../services.ts';
import { doubtOf } from '../policy/doubts.ts';
import { free, handOverTool } from '../policy/free.ts';
import { guided } from '../policy/guided.ts';
import { isInformed, type Job } from '../policy/policy.ts';
import { agentsWithModel } from '../routing/route.ts';
import { learn } from '../context/session.ts';

/** What every agent that works on a turn shares. */
export interface TurnContext extends Past {
  /** The user's own words. */
  said: string;
  session: Session;
  /** What the reader is sure of may be done with no model. */
  instant: boolean;
  /** Hearth chose the agents, and so may bring in others. */
  routed: boolean;
}

export interface Briefed extends Assignment {
  /** The results of the steps that this one builds on. */
  inputs?: string[];
  /** Its place in a plan. A step's words are not shown, and one that `feeds` another ends with what it read. */
  step?: { place: number; feeds: boolean };
}

export interface Performed extends Finished {
  /** What it found to be outside its scope, and whom it is for. */
  handedOver: Assignment[];
}

/** Cards need no word on language, a step's words are not shown, and the user's instructions may name another. */
function needsLanguage(job: Job, { step }: Briefed): boolean {
  const { quotes, tools, instructions } = job.agent;
  if (step || quotes || instructions) return false;
  return isInformed(job) || tools.length === 0 || tools.some(({ final }) => !final);
}

/** With nothing to answer from, a model would invent, so the tools' own words are the answer. */
function sayNothingFound({ step }: Briefed, calls: Finished['calls'], run: Run): Performed {
  const text = calls.map(({ outcome }) => outcome.text).join('\n');
  if (step?.feeds) throw new Error(text);
  if (!step) run.emit({ type: 'text', text });
  return { text, calls, handedOver: [] };
}

/** Has one agent do one thing: fetches its context, runs the loop, and keeps what it found for later agents. */
export async function perform(
  services: AssistantServices,
  briefed: Briefed,
  context: TurnContext,
  run: Run,
): Promise<Performed> {
  const { agent: given, text: request, understood, inputs = [], step, unclear = false } = briefed;
  const { history, outsideText, session, said } = context;
  const [model, fetched] = await Promise.all([
    modelFor(services, given, run),
    fetchContext(services, given, request, session, run),
  ]);
  const { name, endpoint, local } = model;
  const isFree = model.guidance === 'free';
  const agent = isFree ? { ...given, tools: [...given.tools, ...given.freeTools] } : given;
  run.emit({ type: 'agent', agent: agent.id, name: agent.name, model: name, endpoint, local });
  learn(session, agent, request, fetched);
  const job = { agent, request, understood, inputs, fetched, feeds: step?.feeds ?? false };
  const attached = attachmentsOf(run.events()).length > 0;
  if (isInformed(job) && !attached && fetched.every(({ outcome }) => outcome.empty)) {
    return sayNothingFound(briefed, fetched, run);
  }

  // A cloud model that was picked to carry on a conversation cannot do without it.
  if (agent.modelPicked && model.visible(history).turns.length < history.turns.length)
    await model.clear(['history']);
  const recent = recentRequests(model.visible(history));
  const skills = loadSkills(services, agent, { request, recent }, run);
  const isQuestion = understood.some(({ moods }) => moods.question > 0.5);
  const facts = await recall(services, agent, said, { reach: run.reach, signal: run.signal, isQuestion });
  const supplied = [...linesOf('skills', skills.briefs), ...sessionLines(job, session, `${recent}\n${said}`)];
  const lines = [
    ...linesOf('task', isFree ? [dateLine(services.now(), services.config.timeZone())] : []),
    ...linesOf('notes', facts),
    ...supplied,
    ...linesOf('task', needsLanguage(job, briefed) ? [answerLanguageFor(said)] : []),
  ];
  if (lines.length > 0) run.emit({ type: 'briefing', text: lines.map(({ text }) => text).join('\n'), lines });

  const handedOver: Assignment[] = [];
  const mayHandOver = isFree && context.routed && !step && !run.reach && agent.tools.length > 0;
  const others = (mayHandOver ? await agentsWithModel(services) : []).filter(
    ({ id, tools }) => id !== agent.id && id !== 'general' && tools.length > 0,
  );
  const handing =
    others.length > 0
      ? [handOverTool(others, (assignment) => handedOver.push({ ...assignment, unclear }))]
      : [];
  const equipped = { ...agent, tools: [...agent.tools, ...skills.tools, ...handing] };
  // A skill says for itself which tool to begin with.
  const toDo = { ...job, agent: equipped, understood: skills.tools.length > 0 ? [] : understood };
  const turn = (): Message[] =>
    messagesOf(
      request,
      run.events().filter((event) => event.step === step?.place),
    );

  const policy = isFree ? free(toDo, model.contextTokens) : guided(toDo);

  function doubt(tool: Tool, args: unknown): string | null {
    // A planner's wording of the task is a model's words, so it is no ground for anything.
    // Nor is a remembered fact: the user did not ask for its words to be written anywhere.
    const told: Message = { role: 'user', text: [...supplied.map(({ text }) => text), said].join('\n') };
    const grounds = [...history.turns.flat(), told, ...turn().filter(({ role }) => role === 'tool')];
    return (
      doubtOf(tool, args, grounds, {
        understood,
        unclear: unclear || policy.doubts(tool),
        attached,
        today: todayOf(services),
      }) ?? sweepingDoubt(run)(tool, args)
    );
  }

  const scope = { agent: equipped, tools: equipped.tools, outsideText, doubt };
  const finished = await runAgent({ scope, policy, history, turn, quiet: step !== undefined }, run, {
    ...services,
    model,
  });
  learn(session, agent, request, finished.calls);
  return { ...finished, handedOver };
}
