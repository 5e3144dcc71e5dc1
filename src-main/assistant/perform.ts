import { recall } from '#main/memory/index.ts';
import type { History, Message } from '#main/models/index.ts';
import { loadSkills } from '#main/skills/index.ts';
import { cued } from '#main/tools/cues.ts';
import type { Run } from '#main/tools/run.ts';
import type { Tool } from '#main/tools/tool.ts';
import type { Disclosure } from '#shared/privacy.ts';
import { attachmentsOf, type BriefingLine, type Session } from '#shared/run-events.ts';
import { t } from '#shared/text.ts';
import { answerLanguageFor } from './answer-language.ts';
import { fetchContext } from './enrichment.ts';
import { invented } from './grounding.ts';
import { likelyReads, likelyTools } from './likely.ts';
import { runAgent, type Finished, type Task } from './loop.ts';
import { modelFor } from './model-for.ts';
import { offerOf } from './offers.ts';
import type { Parts } from './parts.ts';
import { isPlainRequest, isQuestion } from './router/index.ts';
import { learn } from './session.ts';

/** What every agent that works on a turn shares. */
export interface Setting {
  /** The user's own words. */
  said: string;
  history: History;
  outsideText: boolean;
  session: Session;
  /** The router could not tell what was meant, so every change is proposed first. */
  unclear: boolean;
}

export type Assignment = Pick<Task, 'agent' | 'request' | 'inputs' | 'step' | 'opening'>;

/** A model still heeds what was said this recently. */
const RECENT_TURNS = 3;
const QUOTED_CHARACTERS = 60;

function recentRequests({ turns }: History): string {
  return turns
    .slice(-RECENT_TURNS)
    .map(([request]) => request?.text)
    .join('\n');
}

function linesOf(kind: Disclosure, texts: string[]): BriefingLine[] {
  return texts.filter(Boolean).map((text) => ({ kind, text }));
}

/** The lines that code puts before the request. Nothing is repeated that the `recent` requests already show. */
function briefing(
  { agent, inputs = [] }: Assignment,
  { session, said }: Setting,
  fetched: Finished['calls'],
  recent: string,
): BriefingLine[] {
  const entities = Object.entries(agent.tools.length > 0 ? session.values : {}).filter(
    ([, value]) => value !== undefined,
  );
  const wishes = session.preferences
    .filter((wish) => wish !== said && !recent.includes(wish))
    .map((wish) => `The user's wish: ${wish}`);
  const results = [
    ...entities.map(([name, value]) => `${name}: ${JSON.stringify(value)}`),
    ...fetched.map(
      ({ name, outcome }) => `${name}: ${outcome.status === 'ok' ? outcome.text : '(not available)'}`,
    ),
    ...inputs,
  ];
  return [...linesOf('notes', wishes), ...linesOf('results', results)];
}

/** The agent's context has already called every tool that it has, so all that is left is to answer. */
function isInformed({ tools }: Assignment['agent'], fetched: Finished['calls']): boolean {
  const called = fetched.filter(({ outcome }) => outcome.status === 'ok').map(({ name }) => name);
  return tools.length > 0 && tools.every(({ name }) => called.includes(name));
}

/**
 * A server's tools come with no examples, and without one a small model only talks of calling them. So it must call
 * where that is plainly meant: to look up what no context has fetched, or to use the one tool that its agent is for.
 */
function mustCall(
  { agent: { tools }, request }: Assignment,
  { question, asksOnly }: { question: boolean; asksOnly: boolean },
  fetched: Finished['calls'],
): boolean {
  if (tools.some(({ server }) => !server) || !isPlainRequest(request)) return false;
  return asksOnly ? fetched.length === 0 : tools.length === 1 && !question;
}

/** Cards need no word on language, and a step's words are not shown. */
function endsInWords({ agent, step }: Assignment, informed: boolean): boolean {
  if (step || agent.quotes) return false;
  return informed || agent.tools.length === 0 || agent.tools.some(({ final }) => !final);
}

/** With nothing to answer from, a model would invent, so the tools' own words are the answer. */
function sayNothingFound({ step }: Assignment, calls: Finished['calls'], run: Run): Finished {
  const text = calls.map(({ outcome }) => outcome.text).join('\n');
  if (step?.feeds) throw new Error(text);
  if (!step) run.emit({ type: 'text', text });
  return { text, calls };
}

/** Has one agent do one thing: fetches its context, runs the loop, and keeps what it found for later agents. */
export async function perform(
  parts: Parts,
  assignment: Assignment,
  setting: Setting,
  run: Run,
): Promise<Finished> {
  const { agent, request, inputs, step, opening } = assignment;
  const { history, outsideText, session } = setting;
  const [model, fetched] = await Promise.all([
    modelFor(parts, agent, run),
    fetchContext(parts, agent, request, session, run),
  ]);
  const { name, endpoint, local } = model;
  run.emit({ type: 'agent', agent: agent.id, name: agent.name, model: name, endpoint, local });
  learn(session, agent, request, fetched);
  const informed = isInformed(agent, fetched);
  const attached = attachmentsOf(run.events()).length > 0;
  if (informed && !attached && fetched.every(({ outcome }) => outcome.empty)) {
    return sayNothingFound(assignment, fetched, run);
  }
  const recent = recentRequests(model.visible(history));
  const skills = loadSkills(parts, agent, { request, recent }, run);
  const question = isQuestion(request);
  const facts = await recall(parts, agent, setting.said, {
    reach: run.reach,
    signal: run.signal,
    isQuestion: question,
  });
  const lines = [
    ...linesOf('skills', skills.briefs),
    ...linesOf('notes', facts),
    ...briefing(assignment, setting, fetched, recent),
    ...linesOf('task', endsInWords(assignment, informed) ? [answerLanguageFor(setting.said)] : []),
  ];
  const text = lines.map((line) => line.text).join('\n');
  if (text) run.emit({ type: 'briefing', text, lines });

  const reads = agent.tools.filter(({ effect }) => effect === 'read').map((tool) => tool.name);
  // "When I plan a meal, …" starts as a question does. A tool that is always confirmed can do no harm by trying.
  const proposes =
    cued(
      agent.tools.filter(({ confirmed }) => confirmed),
      request,
    ).length > 0;
  const asksOnly = reads.length > 0 && question && !proposes;

  function doubt(tool: Tool, args: unknown, [, ...steps]: Message[]): string | null {
    // A planner's wording of the task is a model's words, so it is no ground for anything.
    // Nor is a remembered fact: the user did not ask for its words to be written anywhere.
    const grounds = facts.reduce((rest, fact) => rest.replace(fact, ''), text);
    const conversation: Message[] = [
      ...history.turns.flat(),
      { role: 'user', text: `${grounds}\n${setting.said}` },
    ];
    const results = steps.filter(({ role }) => role === 'tool');
    const words =
      tool.effect === 'write' && invented(args, offerOf(tool).parameters, [...conversation, ...results]);
    if (words) return t('core.doubt.invented', { words: words.slice(0, QUOTED_CHARACTERS) });
    if (asksOnly) return t('core.doubt.question');
    return setting.unclear ? t('core.doubt.unclear') : null;
  }

  const alone = history.turns.length === 0 && !inputs?.length;
  // Where it has answered in words before, a small model goes on so, and only says that it has done what it is told.
  const ordered = !alone && !question && isPlainRequest(request) && cued(agent.tools, request).length > 0;
  const first = informed
    ? { only: [] }
    : asksOnly
      ? { only: reads, likely: likelyReads(agent.tools, request) }
      : { likely: likelyTools(agent.tools, request, alone) };
  const task = {
    agent: { ...agent, tools: [...agent.tools, ...skills.tools] },
    request,
    inputs,
    step,
    opening,
    history,
    outsideText,
    doubt,
    // A skill says for itself which tool to begin with.
    first:
      skills.tools.length > 0
        ? {}
        : { ...first, mustCall: ordered || mustCall(assignment, { question, asksOnly }, fetched) },
  };
  const finished = await runAgent(task, run, { ...parts, model });
  learn(session, agent, request, finished.calls);
  return finished;
}
