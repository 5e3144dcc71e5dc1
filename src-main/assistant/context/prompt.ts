import type { Model } from '#main/models/index.ts';
import type { Agent } from '../agents/registry.ts';

/** An agent's prompt for one model. The user's instructions come last, since a small model obeys the last line. */
export function promptFor(
  { prompt, brief, instructions }: Agent,
  { guidance }: Pick<Model, 'guidance'>,
): string {
  return [
    brief && guidance === 'guided' ? `${prompt} Answer briefly.` : prompt,
    ...(instructions ? [`The user's instructions for this conversation:\n${instructions}`] : []),
  ].join('\n\n');
}
