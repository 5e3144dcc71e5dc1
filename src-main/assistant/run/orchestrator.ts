import { CloudRefusal } from '#main/privacy/index.ts';
import { within, type Run } from '#main/tools/run.ts';
import { HearthError, messageOf } from '#shared/errors.ts';
import type { PlanStep, StepStatus } from '#shared/run-events.ts';
import { t } from '#shared/text.ts';
import { promptFor } from '../context/prompt.ts';
import type { Assignment } from '../routing/choose.ts';
import { makeCalls } from './instant.ts';
import type { Finished } from './loop.ts';
import { callModel } from './model-call.ts';
import { modelFor } from './model-for.ts';
import type { AssistantServices } from '../services.ts';
import { perform, type TurnContext } from './perform.ts';
import { isPlainly } from '../policy/policy.ts';

interface Report {
  status: Exclude<StepStatus, 'running'>;
  /** Its results and its last words, or why it failed. */
  text: string;
  /** It ended in words, which no card shows. */
  spoke?: boolean;
}

/** The cards show each result whole. The summary needs only its gist, and a CPU reads slowly. */
const SUMMARY_INPUT_CHARACTERS = 1000;

/** A step has succeeded when its tools say so, whatever its agent says. An order that changed nothing has not. */
function reportOf({ agent, understood }: Assignment, { text, calls }: Finished): Report {
  // A model may put a failed call right, and code never makes one twice.
  const counted = text ? [...new Map(calls.map((call) => [call.name, call])).values()] : calls;
  const failure = counted.find(({ outcome }) => outcome.status !== 'ok')?.outcome;
  if (failure) return { status: 'failed', text: failure.text };
  const canChange = agent.tools.some(({ effect }) => effect !== 'read');
  const isOrder = canChange && understood.some((part) => isPlainly('order', part));
  const idle = isOrder ? calls.every(({ tool }) => tool?.effect === 'read') : canChange && calls.length === 0;
  if (idle) return { status: 'failed', text: t('core.run.didNothing') };
  return {
    status: 'ok',
    text: text || calls.map(({ outcome }) => outcome.text).join('\n'),
    spoke: text !== '',
  };
}

/** A small model's summary would paper over a failure, so code names each part that was not done. */
function throwFailures(reports: (Report & { assignment: Assignment })[]): void {
  const lines = reports
    .filter(({ status }) => status !== 'ok')
    .map(({ assignment, text }) =>
      t('core.run.stepFailed', { agent: assignment.agent.name, task: assignment.text, cause: text }),
    );
  if (lines.length > 0) throw new HearthError('core.run.stepsFailed', { failures: lines.join(' ') });
}

export function checkAllDone(done: { assignment: Assignment; finished: Finished }[]): void {
  throwFailures(
    done.map(({ assignment, finished }) => ({
      assignment,
      ...reportOf({ ...assignment, understood: [] }, finished),
    })),
  );
}

/** A step waits for the one before it if it uses its result, and for any earlier step of the same agent. */
function stepsOf(assignments: Assignment[]): PlanStep[] {
  return assignments.map(({ agent, text, uses }, place) => ({
    agent: agent.id,
    name: agent.name,
    task: text,
    after: [...assignments.keys()].filter(
      (earlier) =>
        earlier < place && ((uses && earlier === place - 1) || assignments[earlier]?.agent.id === agent.id),
    ),
  }));
}

function failureOf(error: unknown, { signal }: Run): Report {
  return { status: 'failed', text: signal.aborted ? t('core.gate.stopped') : messageOf(error) };
}

async function summarise(
  services: AssistantServices,
  request: string,
  lines: string[],
  run: Run,
): Promise<void> {
  const summariser = services.registry.staff('summariser');
  const model = await modelFor(services, summariser, run);
  try {
    await model.clear(['results']);
  } catch (error) {
    if (!(error instanceof CloudRefusal)) throw error;
    // The steps are done, and their cards show it.
    run.emit({ type: 'notice', kind: 'private', text: t('privacy.noSummary') });
    return;
  }
  // A small model obeys the last line, and would take a bare request as one for itself to answer.
  const text = [`I asked: "${request}"`, 'The results:', ...lines, 'Tell me those results briefly.'].join(
    '\n',
  );
  const turn = [{ role: 'user' as const, text }];
  await callModel(model, { system: promptFor(summariser, model), tools: [], turn }, run, {
    now: services.now,
  });
}

/**
 * Runs a plan, each step as soon as those that it needs are done. If any ended in words, it is then summarised.
 * Every step is told what was `found` before the plan. Throws if a step failed.
 */
export async function orchestrate(
  services: AssistantServices,
  assignments: Assignment[],
  context: TurnContext,
  run: Run,
  found: string[] = [],
): Promise<void> {
  const steps = stepsOf(assignments);
  run.emit({ type: 'plan', steps });
  const started: Promise<Report & { assignment: Assignment }>[] = [];

  async function attempt(assignment: Assignment, place: number, own: Run): Promise<Report> {
    await Promise.all(started.filter((_, earlier) => steps[place]?.after.includes(earlier)));
    const needed = assignment.uses ? await started[place - 1] : undefined;
    if (run.signal.aborted) return { status: 'skipped', text: t('core.gate.refused.stopped') };
    if (needed && needed.status !== 'ok') return { status: 'skipped', text: t('core.run.stepSkipped') };
    own.emit({ type: 'step', status: 'running', text: '' });
    try {
      const step = { place, feeds: assignments[place + 1]?.uses ?? false };
      const inputs = [...found, ...(needed ? [needed.text] : [])];
      const finished = assignment.calls
        ? await makeCalls(services, assignment.calls, context.outsideText, own)
        : await perform(services, { ...assignment, step, inputs }, context, own);
      return reportOf(assignment, finished);
    } catch (error) {
      return failureOf(error, run);
    }
  }

  for (const [place, assignment] of assignments.entries()) {
    const own = within(run, { step: place });
    const ended = attempt(assignment, place, own).then((report) => {
      own.emit({ type: 'step', status: report.status, text: report.text });
      return { ...report, assignment };
    });
    started.push(ended);
  }
  const reports = await Promise.all(started);
  run.signal.throwIfAborted();
  throwFailures(reports);
  if (!reports.some(({ spoke }) => spoke)) return;
  const lines = reports.map(
    ({ assignment, text }) => `${assignment.agent.name}: ${text.slice(0, SUMMARY_INPUT_CHARACTERS)}`,
  );
  await summarise(services, context.said, lines, run);
}
