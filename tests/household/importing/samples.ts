import { zipOf } from '#tests/support/zip.ts';

export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==',
  'base64',
);

export const SOUP = {
  '@type': 'Recipe',
  name: 'Purée of leeks',
  recipeYield: '4 servings',
  recipeIngredient: ['1,5 kg leeks', '½ l stock'],
  recipeInstructions: ['Sweat the leeks.', 'Blend.'],
};

export function bytesOf(content: unknown): Uint8Array {
  if (content instanceof Uint8Array) return content;
  return Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
}

export function zip(files: Record<string, unknown>) {
  return zipOf(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, bytesOf(content)])));
}

export function page(json: unknown, head = '') {
  const block = typeof json === 'string' ? json : JSON.stringify(json);
  return `<!doctype html><html><head>${head}<script type="application/ld+json">${block}</script></head><body></body></html>`;
}
