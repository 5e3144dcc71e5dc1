import { resolve } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { Option, type Command } from 'commander';
import { expandHome } from '#main/config/index.ts';
import type { FolderLink } from '#main/owner/index.ts';
import { formatBytes } from '#shared/bytes.ts';
import type { Engine, InstallOutcome, ModelSource, Offer, SetupPlan } from '#shared/commands/setup.ts';
import { HearthError, messageOf } from '#shared/errors.ts';
import {
  describeAmount,
  describeOffer,
  EMBEDDER,
  engineOf,
  findModel,
  isModelNamed,
  PHOTO_READER,
  sourceNamed,
} from '#shared/installing.ts';
import { t } from '#shared/text.ts';
import { ask } from './ask.ts';
import { canAsk } from './follow.ts';
import { isYes, printable, warn, withFolder } from './session.ts';

interface SetupFlags {
  yes?: boolean;
  engine?: Engine;
  model?: string;
  folder?: string;
  ask?: string;
}

interface Session {
  link: FolderLink;
  stop: AbortSignal;
  flags: SetupFlags;
}

type Obtained = InstallOutcome & { engine: Engine };

const CLEAR_LINE = '\r\x1b[K';

/** One line that rewrites itself on a terminal; in a log, a line for each tenth. Returns a function that ends it. */
function showProgress(link: FolderLink): () => void {
  let last = '';
  const unsubscribe = link.subscribe((event) => {
    if (event.type !== 'install') return;
    const { step, model, doneBytes, totalBytes } = event.progress;
    const line = `${t(`setup.step.${step}`, { model })}… ${describeAmount(event.progress)}`.trim();
    const tenth = `${step} ${Math.floor((doneBytes / totalBytes) * 10)}`;
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + printable(line));
    else if (tenth !== last) warn(line);
    last = tenth;
  });
  return () => {
    unsubscribe();
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  };
}

/** Shows the progress of an install, and cancels it on Stop. */
async function following<Result>({ link, stop }: Session, work: () => Promise<Result>): Promise<Result> {
  stop.throwIfAborted();
  // It fails only when the owner has gone, which the install then reports.
  const cancel = (): void => void link.call('setup.cancel', {}).catch(() => undefined);
  const endProgress = showProgress(link);
  stop.addEventListener('abort', cancel);
  try {
    return await work();
  } finally {
    stop.removeEventListener('abort', cancel);
    endProgress();
  }
}

async function install(session: Session, source: ModelSource): Promise<Obtained> {
  const outcome = await following(session, () => session.link.call('setup.install', { source }));
  return { ...outcome, engine: engineOf(source) };
}

async function agrees({ flags, stop }: Session, model: string): Promise<boolean> {
  if (flags.yes) return true;
  if (!canAsk()) return false;
  // As a plain stream, so that Ctrl+C stays a signal.
  const terminal = createInterface({
    input: process.stdin,
    output: process.stderr,
    terminal: false,
    signal: stop,
  });
  process.stderr.write(t('setup.cli.confirm', { model }));
  for await (const answer of terminal) {
    terminal.close();
    return answer.trim() === '' || isYes(answer);
  }
  stop.throwIfAborted();
  return false;
}

async function installOffer(session: Session, offer: Offer, freeBytes: number): Promise<Obtained> {
  const size = `${offer.model}: ${describeOffer(offer, freeBytes)}`;
  if (!offer.fitsDisk) throw new Error(size);
  warn(size);
  if (!(await agrees(session, offer.model))) throw new HearthError('setup.cli.needsYes');
  return install(session, offer.source);
}

/** What the flags ask for, if they name a model. */
function wanted({ model, folder }: SetupFlags, engine: Engine | undefined): ModelSource | undefined {
  const source = folder ? ({ from: 'gguf', model: folder } as const) : model ? sourceNamed(model) : undefined;
  if (source?.from !== 'gguf' || source.model.startsWith('hf:')) return source;
  const path = resolve(expandHome(source.model));
  return engine === 'ollama' ? { from: 'folder', path } : { from: 'gguf', model: path };
}

async function obtain(session: Session, plan: SetupPlan): Promise<Obtained> {
  const { engine, installed, ready } = plan;
  const { flags } = session;
  const source = wanted(flags, engine);
  const present = source ? installed.find(({ name }) => isModelNamed(name, flags.model ?? '')) : ready;
  if (present) return { outcome: 'installed', model: present.model, engine };
  if (source && flags.engine && flags.engine !== engineOf(source))
    throw new HearthError(`setup.cli.notFor.${flags.engine}`, { model: flags.model ?? '' });
  if (source) return install(session, source);

  const first = await installOffer(session, plan.proposal, plan.freeBytes);
  if (first.outcome !== 'out-of-reach') return first;
  if (engine === 'builtin') return withoutTheHub(session, plan, first);
  warn(`${t('setup.outOfReach.ollama')} ${t('setup.offer.fallback')}`);
  return installOffer(session, plan.fallback, plan.freeBytes);
}

/** No GGUF can be downloaded. One that is already here will do, and otherwise Ollama has ways of its own. */
async function withoutTheHub(
  session: Session,
  { installed }: SetupPlan,
  failure: Obtained,
): Promise<Obtained> {
  warn(t('setup.outOfReach.builtin'));
  if (installed[0]) return { outcome: 'installed', model: installed[0].model, engine: 'builtin' };
  const plan = await session.link.call('setup.plan', { engine: 'ollama' });
  if (!plan.ollama) return failure;
  announce(plan);
  return obtain(session, plan);
}

function announce({ engine, ollama }: SetupPlan): void {
  if (engine === 'builtin') return warn(t('setup.cli.builtin'));
  if (!ollama) throw new HearthError('setup.ollama.missing');
  const { url, version, startedByHearth } = ollama;
  warn(t(startedByHearth ? 'setup.cli.started' : 'setup.cli.found', { url, version }));
}

async function setUp(session: Session): Promise<void> {
  const { link, flags, stop } = session;
  const isGguf = flags.model && sourceNamed(flags.model).from === 'gguf';
  const plan = await link.call('setup.plan', { engine: flags.engine ?? (isGguf ? 'builtin' : undefined) });
  if (plan.elsewhere) warn(t('setup.welcome.elsewhere', { url: plan.elsewhere }));
  announce(plan);

  const result = await obtain(session, plan);
  stop.throwIfAborted();
  if (result.outcome === 'cancelled') throw new HearthError('setup.cli.cancelled');
  if (result.outcome === 'out-of-reach') {
    if (result.engine === 'ollama') throw new Error(result.message);
    throw new HearthError('setup.cli.noWay', { cause: result.message });
  }
  const { model, engine } = result;
  await link.call('setup.use', { model, engine });
  await bringEmbedder(session);
  await bringPhotoReader(session);
  const name = engine === 'builtin' ? (await link.call('setup.inspect', { model })).name : model;
  warn(t('setup.cli.done', { model: name }));
}

/** The model behind `strong`, if it is there. An endpoint that is down is a failure, and no reason to replace it. */
async function workingModel({ link, flags }: Session): Promise<string | undefined> {
  const { models, endpoints } = (await link.call('settings.get', {})).settings;
  const { endpoint = '', model = '' } = models.strong ?? {};
  const provider = endpoints[endpoint]?.provider;
  if (!provider || (flags.engine && flags.engine !== provider)) return undefined;
  if (provider === 'builtin')
    return (await link.call('setup.inspect', { model }).catch(() => undefined))?.name;
  return findModel(await link.call('models.list', { endpoint }), model)?.name;
}

/** Search works by words without it, so a failure here does not fail set-up. */
async function bringEmbedder(session: Session): Promise<void> {
  const { link, stop } = session;
  const { models, offerEmbedder } = (await link.call('settings.get', {})).settings;
  const model = models.embedding?.model;
  const isLost =
    model === EMBEDDER.model && !(await link.call('setup.inspect', { model }).catch(() => undefined));
  if (!isLost && (model || !offerEmbedder)) return;
  const size = formatBytes(EMBEDDER.downloadBytes);
  warn(t('setup.embedder.cli.offer', { model: EMBEDDER.name, size }));
  if (await agrees(session, EMBEDDER.name)) {
    await following(session, () => link.call('setup.embedder', {})).catch((error: unknown) =>
      warn(t('setup.embedder.failed', { cause: messageOf(error) })),
    );
    stop.throwIfAborted();
  } else if (canAsk())
    await link.call('settings.set', { changes: [{ path: ['offerEmbedder'], value: false }] });
  else warn(t('setup.embedder.cli.needsYes'));
}

/** Clear print is read without it, so a failure here does not fail set-up either. */
async function bringPhotoReader(session: Session): Promise<void> {
  const { link, stop } = session;
  if (await link.call('setup.hasPhotoReader', {})) return;
  const { name: model, downloadBytes } = PHOTO_READER;
  warn(t('setup.photoReader.cli.offer', { model, size: formatBytes(downloadBytes) }));
  if (await agrees(session, model)) {
    await following(session, () => link.call('setup.photoReader', {})).catch((error: unknown) => {
      stop.throwIfAborted();
      warn(t('setup.photoReader.failed', { cause: messageOf(error) }));
    });
  } else if (!canAsk()) warn(t('setup.embedder.cli.needsYes'));
}

async function run(session: Session): Promise<void> {
  const { link, flags, stop } = session;
  const startOllama = async (): Promise<boolean | undefined> =>
    flags.engine !== 'builtin' && (await link.call('setup.start', {}))?.startedByHearth;
  await startOllama();
  const kept = !flags.model && !flags.folder && (await workingModel(session));
  if (kept) {
    await bringEmbedder(session);
    await bringPhotoReader(session);
    warn(t('setup.cli.kept', { model: kept }));
  } else await setUp(session);
  if (await startOllama()) warn(t('setup.cli.whileOpen'));
  stop.throwIfAborted();
  if (flags.ask) await ask(link, flags.ask, { approve: 'ask' }, stop);
}

export function addSetup(program: Command): void {
  program
    .command('setup')
    .description(t('setup.cli.about'))
    .option('--yes', t('setup.cli.yes'))
    .addOption(new Option('--engine <name>', t('setup.cli.engine')).choices(['builtin', 'ollama']))
    .option('--model <name>', t('setup.cli.model'))
    .addOption(new Option('--folder <path>', t('setup.cli.folder')).conflicts('model'))
    .option('--ask <text>', t('setup.cli.ask'))
    .action((flags: SetupFlags) => withFolder((link, stop) => run({ link, stop, flags })));
}
