import type { ChatRequest, JsonSchema, ToolCall, ToolOffer } from '#main/models/index.ts';
import type { Outcome } from '#main/tools/gate.ts';
import type { Tool } from '#main/tools/tool.ts';
import type { Understood } from '#main/understanding/index.ts';
import type { Reply } from '../run/model-call.ts';
import type { Agent } from '../agents/registry.ts';

export interface MadeCall extends ToolCall {
  tool: Tool | undefined;
  outcome: Outcome;
}

/** What an agent has been asked to do. */
export interface Job {
  agent: Agent;
  request: string;
  understood: Understood[];
  /** The results of the steps that this one builds on. */
  inputs: string[];
  /** The agent's context calls. */
  fetched: MadeCall[];
  /** A later step works on what this one reads. */
  feeds: boolean;
}

export type Prompted = Pick<ChatRequest, 'tools' | 'history' | 'turn'>;

/** All that differs between a small model and a capable one. The loop holds none of it. */
export interface Policy {
  offers: ToolOffer[];
  /** What the model may choose among next, after these calls. */
  narrow: (calls: MadeCall[]) => Pick<ChatRequest, 'only' | 'likely' | 'mustCall'>;
  /** A reply's calls as they are to be made. `again` asks the model once more, for a given shape. */
  mend: (
    reply: Reply,
    prompted: Prompted,
    again: (format: JsonSchema) => Promise<Reply>,
  ) => Promise<ToolCall[]>;
  /** Whether a change by this tool is to be proposed, because another may have been meant. */
  doubts: (tool: Tool) => boolean;
  /** Whether the run ends with the `latest` of its calls, and no further word from the model. */
  isOver: (latest: MadeCall[], calls: MadeCall[]) => boolean;
}

/** The reader must be this sure of a mood before anything is held back for it. */
const PLAIN_MOOD = 0.8;

export function isPlainly(mood: keyof Understood['moods'], { moods }: Understood): boolean {
  return moods[mood] >= PLAIN_MOOD;
}

/** Every part is a question, or a remark that none of these tools is for, so nothing is meant to change. */
export function ordersNothing(understood: Understood[], tools: Tool[]): boolean {
  const takesRemarks = tools.some(({ hears }) => hears?.remark);
  const idle = ({ moods }: Understood): number => moods.question + (takesRemarks ? 0 : moods.remark);
  return understood.length > 0 && understood.every((part) => idle(part) >= PLAIN_MOOD);
}

/** The agent's context has already called every tool that it has, so all that is left is to answer. */
export function isInformed({ agent: { tools }, fetched }: Pick<Job, 'agent' | 'fetched'>): boolean {
  const called = fetched.filter(({ outcome }) => outcome.status === 'ok').map(({ name }) => name);
  return tools.length > 0 && tools.every(({ name }) => called.includes(name));
}
