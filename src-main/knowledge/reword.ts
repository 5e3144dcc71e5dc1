import type { ToolContext } from '#main/tools/tool.ts';

/** Puts one question to the calling agent's model. */
export type Complete = (request: { system: string; text: string }, context: ToolContext) => Promise<string>;

const REWORD =
  'A search of the user’s papers found nothing for this question. Reply with five to ten other words that the paper may use, such as formal terms and synonyms, on one line. If the question is not in English, add English ones. Do not answer the question.';
const MOST_CHARACTERS = 200;

/** Other words for a question, from the model. Undefined if it fails, since the first search has already answered. */
export async function reworded(
  complete: Complete,
  text: string,
  context: ToolContext,
): Promise<string | undefined> {
  try {
    return (await complete({ system: REWORD, text }, context)).trim().slice(0, MOST_CHARACTERS);
  } catch {
    context.signal.throwIfAborted();
    return undefined;
  }
}
