/** About 50,000 words. A message must also fit its model's context, which is usually less. */
export const MAX_MESSAGE_CHARACTERS = 300_000;
/** The most turns of a conversation that are read at once. */
export const MAX_PAGE_TURNS = 500;
/** For a conversation's own instructions, which a model reads before every answer. */
export const MAX_INSTRUCTION_CHARACTERS = 8000;
