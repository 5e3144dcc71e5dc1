/** The first run, in order. */
export const WELCOME_STEPS = ['members', 'bring', 'ask', 'model'] as const;
export type WelcomeStep = (typeof WELCOME_STEPS)[number];
