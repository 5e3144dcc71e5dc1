import type { CallSettings, Prompt } from './types.ts';

/** Where the profile names none. A call has one right answer; words and thoughts go in circles without some chance. */
export const TEMPERATURE = { call: 0, words: 0.7 };

/** For a model on the user's own machines, whose server would otherwise make calls at its temperature for prose. */
export function temperatureFor({ format, tools }: Prompt, { temperature, think }: CallSettings): number {
  const calls = format !== undefined || tools.length > 0;
  return temperature ?? TEMPERATURE[calls && !think ? 'call' : 'words'];
}
