import type { Attachment } from './attachments.ts';
import type { Card } from './cards.ts';
import type { Ambiguity } from './errors.ts';
import type { CloudGrant, Disclosure } from './privacy.ts';

export type Effect = 'read' | 'write' | 'irreversible' | 'external';
export type RunStatus = 'ok' | 'stopped' | 'error';

/** What a person can say to a question. `run` and `conversation` allow a tool for that long. */
export const ANSWERS = ['deny', 'allow', 'run', 'conversation', 'always'] as const;
export type Answer = (typeof ANSWERS)[number];

/** How a question ended. `remembered` is an earlier answer that lasts; `unattended` means nobody could be asked. */
export type Decision = Answer | 'remembered' | 'timeout' | 'stopped' | 'unattended';

export function isAllowed(decision: Decision): decision is Exclude<Answer, 'deny'> | 'remembered' {
  return ['allow', 'run', 'conversation', 'always', 'remembered'].includes(decision);
}

/** What a call is about to do, made from its validated arguments. */
export interface Preview {
  /** Completes "Files wants to …": `delete old.txt`. */
  action: string;
  /** What follows from it, such as whether it can be taken back. */
  detail?: string;
  /** Everything affected, such as full paths. */
  items?: string[];
  /** The items are sentences or labelled values, and not paths. */
  worded?: boolean;
  /** A unified diff. */
  diff?: string;
  /** The folder that an "Always allow" would cover. */
  folder?: string;
  /** Changes when what is affected changes. The gate then asks again. */
  fingerprint?: string;
  /** Changes with the code that would run. An "Always allow" holds for one version. */
  version?: string;
}

export interface ApprovalRequest {
  id: string;
  callId: string;
  tool: string;
  /** The agent's name, for people. */
  asker: string;
  preview: Preview;
  /** Whether "Always allow" is on offer. */
  canRemember: boolean;
  /** Why it is not, where someone would expect it. An earlier one does not count either. */
  notAlways?: 'everyTime' | 'program' | 'doubt' | 'outsideText';
  /** "Allow for this run" or "Allow for this conversation", if either is on offer. */
  canAllowFor?: 'run' | 'conversation';
  /** Set when the question is about sending to a cloud model. `tool` is then `cloud`, and no call follows. */
  cloud?: CloudGrant;
}

export function isOffered(answer: Decision, { canRemember, canAllowFor }: ApprovalRequest): boolean {
  if (answer === 'run' || answer === 'conversation') return answer === canAllowFor;
  return answer !== 'always' || canRemember;
}

export interface Usage {
  promptTokens: number | null;
  cachedTokens: number | null;
  outputTokens: number | null;
}

export type NoticeKind =
  'cut' | 'truncated' | 'nothing-changed' | 'undone' | 'retry' | 'failover' | 'context' | 'skill' | 'private';

/** A part of a briefing, and the grant that a cloud model needs for it. */
export interface BriefingLine {
  kind: Disclosure;
  text: string;
}

/** One specialist's part of a request. `after` holds the places of the steps whose results it needs. */
export interface PlanStep {
  agent: string;
  /** The agent's name, for people. */
  name: string;
  task: string;
  after: number[];
}

export type StepStatus = 'running' | 'ok' | 'failed' | 'skipped';

/** What a conversation is about, beyond its words. */
export interface Session {
  /** The entities in play, under the names that agent files give them. */
  values: Record<string, unknown>;
  /** What a name could stand for, where a result held several. */
  choices: Record<string, { value: unknown; label: string }[]>;
  /** The latest tool result, in brief. */
  lastResult: string | null;
  /** A request that waits for the user to say which of the choices they mean. */
  unfinished: { agent: string; request: string; needs: string } | null;
  /** Standing wishes, in the user's words. */
  preferences: string[];
}

/** A call that code has settled, with the agent in whose scope it is made. */
export interface AgentCall {
  agent: string;
  name: string;
  args: unknown;
}

/** One way to take a request, for the user to pick. */
export interface Offer {
  calls: AgentCall[];
  /** Each call as people would say it. */
  lines: { action: string; words: string }[];
  /** The words of the request that it makes no use of. */
  leftOver: string[];
}

export type EventBody =
  /** What went with the request. It comes first, and counts as outside text. */
  | { type: 'attachments'; attachments: Attachment[] }
  | { type: 'route'; agents: string[] }
  | { type: 'plan'; steps: PlanStep[] }
  /** `text` is what the step's agent said, or why it failed. */
  | { type: 'step'; status: StepStatus; text: string }
  /** What code put before the request: fetched context, earlier steps' results, preferences. */
  | { type: 'briefing'; text: string; lines: BriefingLine[] }
  /** The conversation's session after this turn. */
  | { type: 'session'; session: Session }
  /** An agent starts. `local` says whether the request stays on the user's own machines. An `instant` one uses no model. */
  | {
      type: 'agent';
      agent: string;
      name: string;
      model: string;
      endpoint: string;
      local: boolean;
      instant?: boolean;
    }
  /** With no model and in doubt, the best readings of the request. `chat.choose` takes one. */
  | { type: 'readings'; readings: Offer[] }
  /** The run's first call by this agent to a cloud is about to leave. The planner and the summariser have one too. */
  | { type: 'departure'; agent: string; name: string; model: string; recipient: string }
  | { type: 'thinking'; text: string }
  | { type: 'text'; text: string }
  | { type: 'tool_call'; callId: string; name: string; args: unknown }
  | ({ type: 'approval' } & ApprovalRequest)
  /** The question has left the queue and is on screen until `deadline`. */
  | { type: 'approval_shown'; id: string; deadline: number; where: 'desktop' | 'caller' }
  | { type: 'decision'; id: string; decision: Decision }
  | {
      type: 'tool_result';
      callId: string;
      name: string;
      ok: boolean;
      /** What the model is told. After a failure it is the cause, fit for people too. */
      text: string;
      /** It needed approval and did not get it. */
      refused?: boolean;
      /** It failed by asking which of these was meant. */
      ambiguity?: Ambiguity;
      /** It failed by asking when. */
      needsTime?: boolean;
      /** A hint for the model on how to present the result. */
      instruction?: string;
      card?: Card;
      effect?: Effect;
      /** The text came from outside, such as a document, and may hold instructions. */
      outsideText?: boolean;
      /** The MCP server that it came from. */
      server?: string;
    }
  /** A slow tool says how far it is. `share` runs from 0 to 1. */
  | { type: 'progress'; tool: string; share: number | null; text: string }
  /** A result that came from no tool. */
  | { type: 'card'; card: Card }
  | ({ type: 'usage' } & Usage)
  /** A finished step, for the trace. It lasted from `startedAt` until the event's `at`. */
  | { type: 'trace'; label: string; startedAt: number; input: string; output: string; usage?: Usage }
  | { type: 'notice'; kind: NoticeKind; text: string }
  | { type: 'done'; status: RunStatus; conversationId: string | null; error?: string };

/** Where in a run an event belongs. */
export interface Place {
  /** The place of its step in the plan. Steps run side by side, so their events are interleaved. */
  step?: number;
  /** It is part of fetching an agent's context, and no answer to the user. */
  context?: boolean;
}

/** `seq` rises by one with each event of a run; `at` is in milliseconds since 1970. */
export type RunEvent = EventBody & Place & { seq: number; at: number };
export type EventOf<Type extends RunEvent['type']> = Extract<RunEvent, { type: Type }>;

/** One of the turns that editing and regenerating have put in the same place. */
export interface Version {
  id: string;
  /** Versions with the same request have the same number. */
  wording: number;
  undoable: boolean;
}

/** A request and all that followed from it. It is running until its last event is `done`. */
export interface Turn {
  id: string;
  conversationId: string;
  request: string;
  /** The agent that the user picked, if any. */
  agent: string | null;
  startedAt: number;
  events: RunEvent[];
  /** Whether the run has changes that Undo can take back. */
  undoable: boolean;
  /** Oldest first, and itself among them. Left out while it is the only one. */
  versions?: Version[];
}

/** Adds an event, joining a text delta to the text before it. One that is already there is ignored. */
export function appendEvent(events: RunEvent[], event: RunEvent): RunEvent[] {
  const last = events.at(-1);
  if (last && event.seq <= last.seq) return events;
  if ((event.type === 'text' || event.type === 'thinking') && last?.type === event.type) {
    return [...events.slice(0, -1), { ...last, text: last.text + event.text, seq: event.seq }];
  }
  return [...events, event];
}

export function eventsOf<Type extends RunEvent['type']>(events: RunEvent[], type: Type): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event.type === type);
}

export function attachmentsOf(events: RunEvent[]): Attachment[] {
  return eventsOf(events, 'attachments').flatMap(({ attachments }) => attachments);
}

/** The words of an answer, without its thinking and cards. */
export function answerOf(events: RunEvent[]): string {
  return eventsOf(events, 'text')
    .map((event) => event.text)
    .join('\n\n');
}
