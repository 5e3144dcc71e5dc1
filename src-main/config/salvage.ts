import { parse } from 'yaml';
import { settingsSchema, type Settings } from '#shared/settings.ts';
import { withoutEmptyKeys } from './yaml.ts';

type Branch = Record<PropertyKey, unknown>;

/** An endpoint, a profile or a server goes as a whole, since its other values could mean something else alone. */
function drop(root: Branch, [section = '', entry]: PropertyKey[]): void {
  if (entry === undefined || !Object.hasOwn(root[section] ?? {}, entry))
    Reflect.deleteProperty(root, section);
  else if (typeof entry === 'number') (root[section] as unknown[]).splice(entry, 1);
  else Reflect.deleteProperty(root[section] as Branch, entry);
  // Without its budget or prices, the cloud would have no limit.
  if (section === 'cloud') root.localOnly = true;
}

/** The settings of a file, without those that have a bad value. Nothing if it cannot be read as settings at all. */
export function salvageSettings(text: string): Settings | undefined {
  let root: Branch;
  try {
    root = withoutEmptyKeys(parse(text, { logLevel: 'error' })) as Branch;
  } catch {
    return undefined;
  }
  for (;;) {
    const { data, error } = settingsSchema.safeParse(root);
    const path = error?.issues[0]?.path ?? [];
    if (path.length === 0) return data;
    drop(root, path);
  }
}
