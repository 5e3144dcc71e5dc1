import type { Preview } from '#shared/run-events.ts';
import { toolTitle } from '#shared/tool-title.ts';
import type { Tool } from './tool.ts';

function lines(value: unknown, name: string, label: (key: string) => string): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => lines(item, name, label));
  if (typeof value !== 'object' || value === null)
    return value === undefined
      ? []
      : [`${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`];
  return Object.entries(value).flatMap(([key, inner]) =>
    lines(inner, name ? `${name}.${key}` : label(key), label),
  );
}

/** Every argument, a line each. */
export function argumentLines(args: unknown, label = (key: string): string => key): string[] {
  return lines(args, '', label);
}

/** For a tool with no preview of its own: what it is for, and every argument. */
export function plainPreview({ name }: Tool, args: unknown): Preview {
  return {
    action: toolTitle(name).replace(/^./, (letter) => letter.toLowerCase()),
    items: argumentLines(args),
  };
}
