import { z } from 'zod';
import { MAX_INSTRUCTION_CHARACTERS } from './limits.ts';

export const modelChoice = z.object({ endpoint: z.string().min(1), model: z.string().min(1) });
export type ModelChoice = z.output<typeof modelChoice>;

/** What is chosen for one conversation. Whatever is left out is as the agents have it. */
export const conversationSettings = z.object({
  model: modelChoice.optional(),
  instructions: z.string().trim().max(MAX_INSTRUCTION_CHARACTERS).optional(),
  /** MCP servers by name. True gives a server's tools to Hearth's own agents too, and false takes them from all. */
  servers: z.record(z.string(), z.boolean()).optional(),
});
export type ConversationSettings = z.output<typeof conversationSettings>;
