import { z } from 'zod';
import { readFrontMatter } from '#main/config/index.ts';

const frontMatter = z.object({
  name: z.string().min(1).optional(),
  description: z.string().default(''),
  model: z.string().default('strong'),
  tools: z.array(z.string()).default([]),
  freeTools: z.array(z.string()).default([]),
  readOnly: z.boolean().default(false),
  images: z.boolean().default(false),
  quotes: z.boolean().default(false),
  brief: z.boolean().default(false),
  maxSteps: z.int().min(1).max(100).default(8),
  remember: z.array(z.object({ tool: z.string(), path: z.string(), as: z.string() })).default([]),
  context: z
    .array(z.object({ tool: z.string(), args: z.record(z.string(), z.json()).default({}) }))
    .default([]),
  examples: z.array(z.string()).default([]),
});

export type AgentFile = z.output<typeof frontMatter> & { prompt: string };

/** Reads `agents/<id>.md`: its settings, then the prompt. */
export function parseAgentFile(text: string, file: string): AgentFile {
  const { settings, body } = readFrontMatter(text, frontMatter, file);
  return { ...settings, prompt: body };
}
