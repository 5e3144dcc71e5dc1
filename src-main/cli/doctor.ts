import { once } from 'node:events';
import { accessSync, constants, statSync } from 'node:fs';
import type { Command } from 'commander';
import { dataFolder, expandHome, isPrivate } from '#main/config/index.ts';
import { staysLocal } from '#main/net/index.ts';
import type { FolderLink } from '#main/owner/index.ts';
import { describeLastCopy, formatMoment } from '#shared/backups.ts';
import type { EndpointHealth } from '#shared/commands/endpoints.ts';
import { urlOf } from '#shared/endpoints.ts';
import { messageOf } from '#shared/errors.ts';
import { findModel } from '#shared/installing.ts';
import type { Endpoint, Profile, Settings } from '#shared/settings.ts';
import { t } from '#shared/text.ts';
import { fail, isStop, jsonOption, printable, printJson, withFolder, type JsonFlag } from './session.ts';

interface Check {
  name: string;
  ok: boolean;
  /** What works, or the cause and the fix. */
  detail: string;
}

/** How an endpoint is, or why it does not answer. */
type Health = EndpointHealth | string;

function verdict(name: string, problem: string | null | undefined, works: string): Check {
  return { name, ok: !problem, detail: problem ?? works };
}

function checkEndpoint(endpoint: string, settings: Endpoint, health: Health, localOnly: boolean): Check {
  const name = t('setup.doctor.endpoint', { name: endpoint });
  const works = (detail: string): Check => ({ name, ok: true, detail });
  if (settings.provider === 'builtin') return works(t('setup.doctor.builtin'));
  // That is as the user wishes. It is a fault only of a profile that needs this endpoint.
  if (localOnly && !staysLocal({ ...settings, url: urlOf(settings) }))
    return works(t('providers.doctor.barred'));
  if (typeof health === 'string') return { name, ok: false, detail: health };
  if (!health.models) return works(t('providers.doctor.noList'));
  const models = t('setup.doctor.modelCount', { count: health.models.length });
  const loaded = health.loaded?.join(', ');
  return works(loaded ? t('providers.doctor.loaded', { models, loaded }) : models);
}

/** Checks a profile's model on its own endpoint, or on one of its failover list. */
async function checkProfile(
  link: FolderLink,
  { endpoints }: Settings,
  [profile, { model, endpoint: own }]: [string, Profile],
  endpoint: string,
  health: Health,
): Promise<Check> {
  const name = t(endpoint === own ? 'setup.doctor.profile' : 'providers.doctor.failover', { name: profile });
  const broken = (detail: string): Check => ({ name, ok: false, detail });
  if (typeof health === 'string') return broken(health);
  const provider = endpoints[endpoint]?.provider;
  const unlisted = health.models !== null && !findModel(health.models, model);
  if (unlisted && provider === 'ollama')
    return broken(t('setup.doctor.modelMissing', { profile, model, endpoint }));

  const info = await (
    provider === 'builtin'
      ? link.call('setup.inspect', { model })
      : link.call('models.inspect', { profile, endpoint })
  ).catch(messageOf);
  if (typeof info === 'string') return broken(info);
  if (unlisted && info.assumed) return broken(t('providers.doctor.unlisted', { profile, model, endpoint }));
  const capability = ['vision', 'embedding'].includes(profile) ? profile : 'completion';
  if (!info.capabilities.includes(capability))
    return broken(t('models.cannot', { model: info.name, capability, profile }));
  const capabilities = info.capabilities.join(', ');
  return {
    name,
    ok: true,
    detail: t('setup.doctor.profileWorks', { model: info.name, endpoint, capabilities }),
  };
}

async function checkModels(link: FolderLink, settings: Settings): Promise<Check[]> {
  const { endpoints, models, localOnly } = settings;
  const asked = new Map<string, Promise<Health>>();
  function healthOf(name: string): Promise<Health> {
    const health = asked.get(name) ?? link.call('endpoints.health', { name, fresh: true }).catch(messageOf);
    asked.set(name, health);
    return health;
  }
  const checks = await Promise.all([
    ...Object.entries(endpoints).map(async ([name, endpoint]) =>
      checkEndpoint(name, endpoint, await healthOf(name), localOnly),
    ),
    ...Object.entries(models).flatMap((entry) =>
      [...new Set([entry[1].endpoint, ...(entry[1].failover ?? [])])].map(async (endpoint) =>
        checkProfile(link, settings, entry, endpoint, await healthOf(endpoint)),
      ),
    ),
  ]);
  if (models.strong) return checks;
  const name = t('setup.doctor.profile', { name: 'strong' });
  return [...checks, { name, ok: false, detail: t('models.noProfile', { profile: 'strong' }) }];
}

function checkFolder(path: string): Check {
  const name = t('setup.doctor.folder');
  try {
    accessSync(expandHome(path), constants.R_OK);
    if (statSync(expandHome(path)).isDirectory()) return { name, ok: true, detail: path };
  } catch {
    // Reported below, like a path that is not a folder.
  }
  return { name, ok: false, detail: t('setup.doctor.folderMissing', { path }) };
}

async function checkData(link: FolderLink, home: string): Promise<Check[]> {
  const damage = await link.call('backups.verify', {}).then(() => null, messageOf);
  const { backups, problem, folder } = await link.call('backups.list', {});
  const [newest] = backups.filter(({ reason }) => reason !== 'replaced');
  const made = newest ? t('backups.second.last', { when: formatMoment(newest.at) }) : t('backups.daily.none');
  return [
    verdict(
      t('setup.doctor.dataFolder'),
      isPrivate(home) ? null : t('setup.doctor.notPrivate', { home }),
      home,
    ),
    verdict(t('setup.doctor.database'), damage, t('setup.doctor.databaseSound')),
    verdict(t('backups.daily.title'), problem && t('backups.daily.problem', { cause: problem }), made),
    ...(folder
      ? [verdict(t('backups.second.title'), folder.problem, `${folder.path}  ${describeLastCopy(folder)}`)]
      : []),
  ];
}

async function checkPhones(link: FolderLink): Promise<Check> {
  const { door, open, problem } = await link.call('phones.status', {});
  return verdict(t('setup.doctor.phones'), problem, open && door ? door.url : t('access.phones.cli.closed'));
}

async function examine(link: FolderLink): Promise<Check[]> {
  const { settings, problem, dataFolder: home } = await link.call('settings.get', {});
  const { agents, problems } = await link.call('agents.list', {});
  const agentCount = t('setup.doctor.agentCount', { count: agents.length });
  return [
    ...(await checkData(link, home)),
    verdict(t('setup.doctor.config'), problem, t('setup.doctor.configValid')),
    ...[null, ...problems].map((broken) => verdict(t('setup.doctor.agents'), broken, agentCount)),
    ...(await checkModels(link, settings)),
    ...settings.folders.map(checkFolder),
    ...(settings.phones.enabled ? [await checkPhones(link)] : []),
  ];
}

async function allChecks(): Promise<Check[]> {
  // The launcher refuses a Node that is too old, so the one that got this far works.
  const checks = [verdict(t('setup.doctor.node'), null, process.version)];
  try {
    await withFolder(
      async (link, stop) => {
        const stopped = once(stop, 'abort').then(() => []);
        checks.push(...(await Promise.race([examine(link), stopped])));
        stop.throwIfAborted();
      },
      { anySettings: true },
    );
  } catch (error) {
    if (isStop(error)) throw error;
    const detail = t('setup.doctor.cannotOpen', { home: dataFolder(), cause: messageOf(error) });
    checks.push({ name: t('setup.doctor.dataFolder'), ok: false, detail });
  }
  return checks;
}

export function addDoctor(program: Command): void {
  program
    .command('doctor')
    .description(t('setup.doctor.about'))
    .addOption(jsonOption())
    .action(async (flags: JsonFlag) => {
      const checks = await allChecks();
      const broken = checks.find(({ ok }) => !ok);
      const width = Math.max(...checks.map(({ name }) => name.length));
      const lines = checks.map(
        ({ name, ok, detail }) => `${ok ? '✓' : '✗'} ${name.padEnd(width)}  ${detail}\n`,
      );
      if (flags.json) printJson({ ok: !broken, checks });
      else process.stdout.write(printable(lines.join('')));
      if (broken) fail(broken.detail);
    });
}
