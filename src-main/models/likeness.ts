/** How alike a model finds these is what it gives to texts that have nothing to do with each other. */
export const UNRELATED = [
  'Jupiter has dozens of small moons.',
  'Who composed that symphony?',
  'The goalkeeper saved a penalty.',
  'Granite forms when magma cools slowly.',
  'How do you conjugate irregular verbs?',
  'Penguins huddle together for warmth.',
] as const;
const HIGHEST_CHANCE = 0.8;

export function cosine(a: number[], b: number[]): number {
  const dot = a.reduce((sum, value, at) => sum + value * (b[at] ?? 0), 0);
  return dot / (Math.hypot(...a) * Math.hypot(...b)) || 0;
}

/** The cosine that means nothing, from a model's vectors for `UNRELATED`. Models differ widely in this. */
export function chanceOf(unrelated: number[][]): number {
  const pairs = unrelated.flatMap((a, at) => unrelated.slice(at + 1).map((b) => cosine(a, b)));
  return Math.min(pairs.reduce((sum, value) => sum + value, 0) / pairs.length, HIGHEST_CHANCE);
}
