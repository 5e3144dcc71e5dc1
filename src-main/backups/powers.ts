import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseDocument, visit, type Document } from 'yaml';
import { z } from 'zod';
import { applyChange, readYaml, writeWhole, type Config } from '#main/config/index.ts';
import { POWER_KINDS, type Power } from '#shared/commands/backups.ts';
import type { SettingsChange } from '#shared/commands/settings.ts';
import { decodeText } from '#main/decode.ts';
import { HearthError } from '#shared/errors.ts';
import { settingsSchema, type CalendarSettings, type McpServer, type Settings } from '#shared/settings.ts';
import { CONFIG } from './parts.ts';

/** What the last restore switched off, and the user has not yet settled. */
export const HELD = '.held-back.json';

const grantSchema = z.object({
  id: z.string(),
  kind: z.enum(POWER_KINDS),
  owner: z.string(),
  detail: z.string(),
  path: z.array(z.string()),
  /** The value that grants it. A list is added to the one that is there. */
  on: z.json(),
  /** Null removes the key. A value is better where there is one, since the key keeps its comments. */
  off: z.json(),
});

/** A power, with the setting that gives it. */
type Grant = z.output<typeof grantSchema>;

function grant(
  kind: Power['kind'],
  path: string[],
  detail: string,
  on: Grant['on'],
  off: Grant['off'] = on === true ? false : null,
): Grant {
  const owner = path.length > 2 ? (path[1] ?? '') : '';
  return { id: JSON.stringify([...path, detail]), kind, owner, detail, path, on, off };
}

function eachOf(kind: Power['kind'], path: string[], items: string[]): Grant[] {
  return [...new Set(items)].map((item) => grant(kind, path, item, [item], []));
}

/** All that decides what a server runs or is sent, since a variable can change a program as much as an argument. */
function launchOf({ command, args, env, cwd, url, headers }: McpServer): string {
  const pairs = Object.entries({ ...env, ...headers }).map(([name, value]) => `${name}=${value}`);
  return [cwd && `cd ${cwd};`, ...pairs, command, ...args, url].filter(Boolean).join(' ');
}

function serverGrants(name: string, server: McpServer): (Grant | false)[] {
  const at = (key: string): string[] => ['mcpServers', name, key];
  const effects = Object.entries(server.effects).map((pair) => pair.join(': '));
  return [
    !server.disabled && grant('server', at('disabled'), launchOf(server), null, true),
    server.trusted && grant('serverTrust', at('trusted'), '', true),
    server.allowRemote && grant('serverRemote', at('allowRemote'), server.url ?? '', true),
    effects.length > 0 && grant('serverEffects', at('effects'), effects.join(', '), server.effects),
  ];
}

function calendarGrants(
  name: string,
  { url, passwordEnv, allowRemote, disabled }: CalendarSettings,
): (Grant | false)[] {
  const at = (key: string): string[] => ['calendars', name, key];
  return [
    !disabled && grant('calendar', at('disabled'), url, null, true),
    allowRemote && grant('calendarRemote', at('allowRemote'), url, true),
    !!passwordEnv && grant('calendarPassword', at('passwordEnv'), `${passwordEnv} → ${url}`, passwordEnv),
  ];
}

/** Every setting that lets a program run, data leave, or a file be reached. A new one of that kind belongs here. */
function grantsOf(settings: Settings): Grant[] {
  const { mcpServers, endpoints, agents, api, phones, backups } = settings;
  const hosts = Object.entries(endpoints).map(([, { url, provider }]) => url ?? provider);
  return [
    ...Object.entries(mcpServers).flatMap(([name, server]) => serverGrants(name, server)),
    ...Object.entries(settings.calendars).flatMap(([name, calendar]) => calendarGrants(name, calendar)),
    ...eachOf('folder', ['folders'], settings.folders),
    !settings.localOnly && grant('cloud', ['localOnly'], hosts.join(', '), false, true),
    ...eachOf('cloudEmbeddings', ['cloud', 'embeddings'], settings.cloud.embeddings),
    ...Object.entries(endpoints).flatMap(([name, { url, provider, trusted, apiKeyEnv }]) => [
      !!apiKeyEnv &&
        grant(
          'endpointKey',
          ['endpoints', name, 'apiKeyEnv'],
          `${apiKeyEnv} → ${url ?? provider}`,
          apiKeyEnv,
        ),
      trusted && grant('endpoint', ['endpoints', name, 'trusted'], url ?? provider, true),
    ]),
    ...Object.entries(agents).flatMap(([id, agent]) => [
      ...eachOf('skill', ['agents', id, 'skills'], agent.skills),
      ...Object.entries(agent.cloud).map(
        ([host, kinds]) =>
          kinds.length > 0 && grant('cloudGrant', ['agents', id, 'cloud', host], host, kinds),
      ),
    ]),
    !!backups.folder && grant('backupFolder', ['backups', 'folder'], backups.folder, backups.folder),
    api.enabled && grant('api', ['api', 'enabled'], '', true),
    phones.enabled && grant('phones', ['phones', 'enabled'], '', true),
    phones.listOverHttp && grant('phonesList', ['phones', 'listOverHttp'], '', true),
    ...eachOf('mcpClient', ['mcpClients', 'agents'], settings.mcpClients.agents),
  ].filter((each) => each !== false);
}

function asPower({ id, kind, owner, detail }: Grant): Power {
  return { id, kind, owner, detail };
}

/** An alias shares one value among several keys, so each is given a copy of its own. */
function editable(text: string): Document {
  const document = parseDocument(text);
  visit(document, {
    Alias: (_, alias) => document.createNode(alias.toJS(document), { aliasDuplicateObjects: false }),
  });
  return document;
}

/** Switches off every power in the settings of a folder that is about to be restored, and notes each there. */
export function holdPowers(folder: string): Power[] {
  const path = join(folder, CONFIG);
  const text = existsSync(path) ? decodeText(readFileSync(path)) : '';
  const grants = grantsOf(readYaml(text, settingsSchema, CONFIG));
  const document = editable(text);
  for (const { path: key, off } of grants) applyChange(document, { path: key, value: off });
  const safe = grants.length > 0 ? document.toString({ lineWidth: 0 }) : text;
  if (grantsOf(readYaml(safe, settingsSchema, CONFIG)).length > 0)
    throw new HearthError('backups.refused.settings');
  writeWhole(path, safe);
  writeWhole(join(folder, HELD), JSON.stringify(grants));
  return grants.map(asPower);
}

function valueAt(settings: unknown, path: string[]): unknown {
  return path.reduce((inner, key) => (inner as Record<string, unknown> | undefined)?.[key], settings);
}

function changesFor(grants: Grant[], settings: Settings): SettingsChange[] {
  const byKey = Map.groupBy(grants, ({ path }) => JSON.stringify(path));
  return grants.map(({ path, on }) => {
    if (!Array.isArray(on)) return { path, value: on };
    const added = (byKey.get(JSON.stringify(path)) ?? []).flatMap((each) => each.on as string[]);
    return { path, value: [...new Set([...((valueAt(settings, path) ?? []) as string[]), ...added])] };
  });
}

/** Without those that the user has since turned on elsewhere, or whose server or endpoint has gone. */
function stillHeld(home: string, settings: Settings): Grant[] {
  const path = join(home, HELD);
  const noted = existsSync(path) ? z.array(grantSchema).parse(JSON.parse(readFileSync(path, 'utf8'))) : [];
  const given = new Set(grantsOf(settings).map(({ id }) => id));
  return noted.filter(
    ({ id, owner, path: key }) => !given.has(id) && (!owner || valueAt(settings, key.slice(0, 2))),
  );
}

export function heldPowers(home: string, config: Config): Power[] {
  return stillHeld(home, config.get()).map(asPower);
}

export function settlePowers(home: string, config: Config, ids: string[], on: boolean): void {
  const held = Object.groupBy(stillHeld(home, config.get()), ({ id }) =>
    ids.includes(id) ? 'now' : 'later',
  );
  if (on && held.now) config.set(changesFor(held.now, config.get()));
  writeWhole(join(home, HELD), JSON.stringify(held.later ?? []));
}
