import { z } from 'zod';
import { reachSchema, type Reach } from './reach.ts';

/**
 * Everyone but the owner: a `program` with a token or over MCP, a `member` on a paired phone, a phone that has the
 * shopping `list` alone, and a `stranger`, who has shown nothing.
 */
const GUESTS = ['program', 'member', 'list', 'stranger'] as const;
export type Guest = (typeof GUESTS)[number];

/** The caller can put a question to a person, and will answer with `approvals.answer`. */
const canAsk = z.boolean();

/** Who is calling. A door says so, and a command's input never does. */
export const identitySchema = z.union([
  z.object({
    role: z.literal('owner'),
    approve: z.enum(['ask', 'allow', 'deny']),
    canAsk,
    reach: z.never().optional(),
  }),
  z.object({ role: z.enum(GUESTS), approve: z.literal('ask'), canAsk, reach: reachSchema }),
]);

export type Identity = z.output<typeof identitySchema>;
export type GuestIdentity = Extract<Identity, { role: Guest }>;

export function owner({
  approve = 'ask',
  canAsk = false,
}: Partial<Pick<Identity, 'approve' | 'canAsk'>> = {}): Identity {
  return { role: 'owner', approve, canAsk };
}

export function guest(role: Guest, reach: Reach, canAsk = false): GuestIdentity {
  return { role, approve: 'ask', canAsk, reach };
}

export const STRANGER = guest('stranger', {
  caller: 'stranger',
  name: '',
  agents: [],
  granted: [],
  tools: [],
});
