import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Store } from '#main/storage/index.ts';
import {
  HearthError,
  messageOf,
  Question,
  WhenQuestion,
  WhichQuestion,
  type Ambiguity,
} from '#shared/errors.ts';
import { askerIdOf } from '#shared/rules.ts';
import {
  eventsOf,
  isAllowed,
  type ApprovalRequest,
  type Decision,
  type Effect,
  type Preview,
} from '#shared/run-events.ts';
import { t } from '#shared/text.ts';
import { parseInput } from '#shared/validate.ts';
import type { Activity } from './activity.ts';
import type { Approvals } from './approvals.ts';
import type { Permissions } from './permissions.ts';
import { plainPreview } from './preview.ts';
import { reaches, type Run } from './run.ts';
import type { Tool, ToolContext, ToolResult } from './tool.ts';

/** Who makes a call, and what they may reach. */
export interface Scope {
  /** Null for a call that a person makes directly. */
  agent: { id: string; name: string; profile: string } | null;
  tools: Tool[];
  /** The model's input held outside text before this run began. */
  outsideText: boolean;
  /** A reason to think that the user did not ask for this change. It is then proposed to them, not made. */
  doubt?: (tool: Tool, args: unknown) => string | null;
}

export interface Outcome extends ToolResult {
  status: 'ok' | 'failed' | 'refused' | 'unknown';
  /** It failed for want of something that only the user can say, and `text` asks for it. */
  asksUser?: boolean;
  ambiguity?: Ambiguity;
  needsTime?: boolean;
}

/** Every call from every source passes here. It gives exactly one `tool_result`, and failures are values. */
export type Gate = (call: { name: string; args: unknown }, scope: Scope, run: Run) => Promise<Outcome>;

interface Parts {
  store: Store;
  approvals: Approvals;
  permissions: Permissions;
  activity: Activity;
}

interface Attempt {
  callId: string;
  actionId: number;
  tool: Tool;
  args: unknown;
  scope: Scope;
  run: Run;
  context: ToolContext;
  doubt?: string | null;
}

const MAX_QUESTIONS_PER_CALL = 3;
/** How long Stop waits for a tool to say how it ended, before calling its outcome unknown. */
const STOP_GRACE_MILLISECONDS = 200;

function without(status: Outcome['status'], text: string): Outcome {
  return { status, text, data: null };
}

function failure(error: unknown, { signal }: Run): Outcome {
  const text = error === signal.reason ? t('core.gate.stopped') : messageOf(error);
  const ambiguity = error instanceof WhichQuestion ? error.ambiguity : undefined;
  return {
    ...without('failed', text),
    asksUser: error instanceof Question,
    ambiguity,
    needsTime: error instanceof WhenQuestion,
  };
}

/** Whose call it is, on the record and for an "Always allow". A rule's is the rule's, whichever agent it uses. */
function callerOf({ agent }: Scope, { rule }: Run): string | null {
  return rule ? askerIdOf(rule.id) : (agent?.id ?? null);
}

function askerOf({ agent }: Scope, { reach, rule }: Run): string {
  if (rule) return t('automation.asker', { name: rule.name });
  if (agent && reach) return t('access.through', { agent: agent.name, caller: reach.name });
  return agent?.name ?? reach?.name ?? t('core.gate.direct');
}

/** Gives up on work that has not heeded Stop in time. */
async function unlessStopped<Result>(
  work: Result | Promise<Result>,
  signal: AbortSignal,
): Promise<Result | null> {
  const over = new AbortController();
  const stopped = new Promise((resolve) =>
    signal.addEventListener('abort', resolve, { signal: over.signal }),
  );
  try {
    return await Promise.race([work, stopped.then(() => delay(STOP_GRACE_MILLISECONDS, null))]);
  } finally {
    over.abort();
  }
}

async function previewOf({ tool, args, context, doubt }: Attempt): Promise<Preview> {
  const preview = (await tool.preview?.(args, context)) ?? plainPreview(tool, args);
  return doubt ? { ...preview, detail: [doubt, preview.detail].filter(Boolean).join(' ') } : preview;
}

/** The results that this run has had from the same tool, with the arguments that led to each. */
function earlierResults({ run, tool }: Attempt): { ok: boolean; refused?: boolean; args: unknown }[] {
  const calls = eventsOf(run.events(), 'tool_call');
  return eventsOf(run.events(), 'tool_result')
    .filter((result) => result.name === tool.name)
    .map((result) => ({ ...result, args: calls.find((call) => call.callId === result.callId)?.args }));
}

/** "Allow for this run" was said of this tool, and no outside text has come since but its own server's. */
function allowedForRun({ run, tool }: Attempt, asker: string, { version }: Preview): boolean {
  const events = run.events();
  const asked = eventsOf(events, 'approval').filter(
    (each) => each.tool === tool.name && each.asker === asker && each.preview.version === version,
  );
  const given = eventsOf(events, 'decision').findLast(
    ({ id, decision }) => decision === 'run' && asked.some((each) => each.id === id),
  );
  const foreign = eventsOf(events, 'tool_result').findLast(
    (each) => each.outsideText && each.server !== tool.server,
  );
  return given !== undefined && given.seq > (foreign?.seq ?? 0);
}

/** Text from outside may be what asked for this call, so earlier answers do not count. */
function swayed({ scope, run }: Attempt): boolean {
  return scope.outsideText || eventsOf(run.events(), 'tool_result').some((each) => each.outsideText);
}

function isConfirmed({ tool, args }: Pick<Attempt, 'tool' | 'args'>): boolean {
  return tool.confirmed === true || tool.asks?.(args) === true;
}

function isRisky({ effect }: Tool): boolean {
  return effect === 'irreversible' || effect === 'external';
}

/** What a call did, for the record. Undo has nothing to say of one that only sent a question. */
function effectOf(tool: Tool | undefined): Effect | undefined {
  return tool?.onlyReads === 'believed' ? 'read' : tool?.effect;
}

/** What keeps "Always allow" from counting for this call. */
function hindranceOf(attempt: Attempt): ApprovalRequest['notAlways'] {
  if (isConfirmed(attempt)) return 'everyTime';
  if (attempt.run.reach) return 'program';
  if (attempt.doubt) return 'doubt';
  return swayed(attempt) ? 'outsideText' : undefined;
}

export function createGate({ store, approvals, permissions, activity }: Parts): Gate {
  async function decide(attempt: Attempt, preview: Preview): Promise<Decision> {
    const { callId, tool, scope, run, doubt } = attempt;
    const { folder = null, version = null } = preview;
    const agent = callerOf(scope, run);
    const grant = agent === null ? null : { agent, tool: tool.name, folder, version };
    const hindrance = hindranceOf(attempt);
    const canRemember = grant !== null && !hindrance;
    if (canRemember && run.approve === 'ask' && permissions.covers(grant)) return 'remembered';

    const asker = askerOf(scope, run);
    const { conversationId } = run;
    const isServers = tool.server !== undefined;
    const mayLast = grant !== null && hindrance !== 'everyTime' && hindrance !== 'program';
    // Hearth's own tools can be allowed for a conversation only in one folder, and only in place of "Always allow".
    const here =
      mayLast && conversationId && (isServers || (hindrance === 'outsideText' && folder))
        ? { ...grant, within: { conversationId, source: tool.server ?? tool.name, doubt } }
        : null;
    if (here && run.approve === 'ask' && permissions.covers(here)) return 'remembered';
    const forRun = mayLast && !conversationId && isServers && !doubt;
    if (forRun && allowedForRun(attempt, asker, preview)) return 'remembered';

    const request: ApprovalRequest = {
      id: randomUUID(),
      callId,
      tool: tool.name,
      asker,
      preview,
      canRemember,
      notAlways: grant && isRisky(tool) ? hindrance : undefined,
      canAllowFor: here ? 'conversation' : forRun ? 'run' : undefined,
    };
    run.emit({ type: 'approval', ...request });
    const decision = await approvals.ask(run, request);
    run.emit({ type: 'decision', id: request.id, decision });
    if (decision === 'always' && grant) permissions.remember(grant);
    if (decision === 'conversation' && here) permissions.remember(here);
    return decision;
  }

  /** Null when the call may run: it was approved, and would still do what was shown. */
  async function refusal(attempt: Attempt): Promise<Outcome | null> {
    if (earlierResults(attempt).some((result) => result.refused)) {
      return without('refused', t('core.gate.refused.deny'));
    }
    let preview = await previewOf(attempt);
    for (let asked = 0; asked < MAX_QUESTIONS_PER_CALL; asked++) {
      const decision = await decide(attempt, preview);
      activity.decided(attempt.actionId, decision);
      if (decision === 'unattended' && attempt.run.rule)
        return without('refused', t('automation.nobodyToAsk'));
      if (decision === 'unattended' && attempt.run.reach) return without('refused', t('access.nobodyToAsk'));
      if (!isAllowed(decision)) {
        return without('refused', t(`core.gate.refused.${decision}`));
      }
      const shown = preview;
      preview = await previewOf(attempt);
      if (isDeepStrictEqual(shown, preview)) return null;
    }
    return without('refused', t('core.gate.keepsChanging'));
  }

  async function attemptCall(given: Attempt): Promise<Outcome> {
    const { tool, scope, run, context } = given;
    const args = parseInput(tool.input, given.args, 'core.gate.badArguments', tool.name);
    const repeated = earlierResults(given).some(
      (result) => result.ok && isDeepStrictEqual(result.args, given.args),
    );
    const changes = effectOf(tool) !== 'read';
    if (repeated && changes) throw new HearthError('core.gate.alreadyDone');
    const doubt = changes && !tool.onlyReads ? scope.doubt?.(tool, args) : null;
    const asks =
      isRisky(tool) || Boolean(doubt) || isConfirmed({ tool, args }) || (tool.lasting && swayed(given));
    const refused = asks && !run.signal.aborted && (await refusal({ ...given, args, doubt }));
    if (refused) return refused;
    if (run.signal.aborted) return without('refused', t('core.gate.refused.stopped'));
    const work = store.undo.record(run.id, () => tool.run(args, context));
    const result = await unlessStopped(work, run.signal);
    return result
      ? { ...result, status: result.failed ? 'failed' : 'ok' }
      : without('unknown', t('core.gate.unknownOutcome'));
  }

  return async ({ name, args: given }, scope, run) => {
    const args = given ?? {};
    const callId = randomUUID();
    const tool = scope.tools.find((candidate) => candidate.name === name && reaches(run, name));
    run.emit({ type: 'tool_call', callId, name, args });
    const actionId = activity.begin({
      runId: run.id,
      callId,
      conversationId: run.conversationId,
      agent: callerOf(scope, run),
      tool: name,
      effect: effectOf(tool) ?? null,
      args,
    });
    const { id: runId, conversationId, signal, emit } = run;
    const profile = scope.agent?.profile ?? 'strong';
    const context = { runId, conversationId, signal, emit, profile, memberId: run.reach?.phone?.memberId };
    const unknown = run.reach ? 'access.toolNotGranted' : 'core.gate.unknownTool';
    const missing = scope.agent ? 'core.gate.outOfScope' : unknown;
    const outcome = tool
      ? await attemptCall({ callId, actionId, tool, args, scope, run, context }).catch((error: unknown) =>
          failure(error, run),
        )
      : without('failed', t(missing, { tool: name, agent: scope.agent?.name ?? '' }));

    const { status, text, card, instruction, ambiguity, needsTime } = outcome;
    // A server's words about a failure are as much its own as a result is.
    const heardOutside =
      (outcome.outsideText ?? tool?.outsideText) &&
      (status === 'ok' || (status === 'failed' && tool?.server));
    activity.end(actionId, status, text);
    run.emit({
      type: 'tool_result',
      callId,
      name,
      ok: status === 'ok',
      text,
      card,
      instruction,
      effect: effectOf(tool),
      ...(ambiguity && { ambiguity }),
      ...(needsTime && { needsTime }),
      ...(status === 'refused' && { refused: true }),
      ...(heardOutside && { outsideText: true, server: tool?.server }),
    });
    return outcome;
  };
}
