import { z } from 'zod';

/** All that a guest may use. A run without one is the owner's, and has no such limit. */
export const reachSchema = z.object({
  /** Stays the same from one request to the next. Conversations belong to it. */
  caller: z.string(),
  /** Who is asking, for people. */
  name: z.string(),
  /** Set for a member's phone. */
  phone: z.object({ deviceId: z.int(), memberId: z.int() }).optional(),
  agents: z.array(z.string()),
  /** Those of the agents that the user granted by name. They come with their skills. */
  granted: z.array(z.string()),
  tools: z.array(z.string()),
});

export type Reach = z.output<typeof reachSchema>;
