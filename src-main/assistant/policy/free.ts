// A capable model has the tools of its scope, and goes on until it says that it is done.
import { z } from 'zod';
import { defineTool, type Tool } from '#main/tools/tool.ts';
import type { Assignment } from '../routing/choose.ts';
import { offersFor } from '../context/offers.ts';
import type { Agent } from '../agents/registry.ts';
import type { Job, Policy } from './policy.ts';

/** The share of the context that tools may take. */
const ROOM_FOR_TOOLS = 0.5;
const CHARACTERS_PER_TOKEN = 4;

export function freeOffers(agent: Agent, request: string, contextTokens: number): Policy['offers'] {
  return offersFor(agent, request, { characters: contextTokens * ROOM_FOR_TOOLS * CHARACTERS_PER_TOKEN });
}

export function free({ agent, request }: Job, contextTokens: number): Policy {
  return {
    offers: freeOffers(agent, request, contextTokens),
    narrow: () => ({}),
    mend: ({ calls }) => Promise.resolve(calls),
    doubts: () => false,
    isOver: (latest) => latest.some(({ outcome }) => outcome.asksUser),
  };
}

/** Lets an agent pass on what is outside its scope. It never borrows the other's tools. */
export function handOverTool(others: Agent[], handOver: (assignment: Assignment) => void): Tool {
  return defineTool({
    name: 'hand_over',
    description: [
      'Pass a part of the request that none of your tools can do to another specialist, who does it after you.',
      ...others.map(({ id, description }) => `${id}: ${description}`),
    ].join('\n'),
    examples: [],
    input: z.object({ agent: z.enum(others.map(({ id }) => id)), task: z.string().trim().min(1) }),
    effect: 'read',
    run({ agent: id, task }) {
      for (const agent of others) if (agent.id === id) handOver({ agent, text: task, understood: [] });
      return { text: `${id} will do that next. It is not done yet.`, data: { agent: id, task } };
    },
  });
}
