import { create } from 'zustand';
import type { Engine, InstallProgress, ModelSource } from '#shared/commands/setup.ts';
import { messageOf } from '#shared/errors.ts';
import { engineOf } from '#shared/installing.ts';
import { t } from '#shared/text.ts';
import { attempt, call, onAppEvent } from '../core/index.ts';
import { toast } from '../ui/index.ts';
import { getEmbedder } from './embedder.tsx';
import { getPhotoReader } from './photo-reader.tsx';

type Install =
  | { phase: 'idle' }
  | { phase: 'working'; progress?: InstallProgress }
  | { phase: 'paused'; source: ModelSource; progress?: InstallProgress }
  | { phase: 'failed' | 'out-of-reach'; source: ModelSource; message: string };

/** The one install. It outlives the screen that began it. */
export const useInstall = create<Install>(() => ({ phase: 'idle' }));

function show(install: Install): void {
  useInstall.setState(install, true);
}

export function dismissInstall(): void {
  show({ phase: 'idle' });
}

/** Puts a model to use. With a newcomer's first, the embedder and the photo reader follow in the background. */
export async function adoptModel(model: string, engine: Engine): Promise<void> {
  const { models, offerEmbedder } = (await call('settings.get', {})).settings;
  await call('setup.use', { model, engine });
  if (!models.strong && !models.embedding && offerEmbedder) void getEmbedder().then(getPhotoReader);
}

export function reportFailure(error: unknown): void {
  toast(messageOf(error), { tone: 'danger' });
}

/** A first model is put to use at once; a later one only if the user says so. */
async function welcomeModel(model: string, engine: Engine): Promise<void> {
  const { settings } = await call('settings.get', {});
  const { agents } = await call('agents.list', {});
  if (!settings.models.strong || !agents.some(({ available }) => available)) {
    await adoptModel(model, engine);
    return toast(t('setup.background.ready'));
  }
  const onClick = (): void => void attempt('setup.use', { model, engine });
  const name = engine === 'builtin' ? (await call('setup.inspect', { model })).name : model;
  toast(t('setup.installed', { model: name }), { action: { label: t('setup.useIt'), onClick } });
}

export async function getModel(source: ModelSource): Promise<void> {
  let progress: InstallProgress | undefined;
  show({ phase: 'working' });
  const unsubscribe = onAppEvent((event) => {
    if (event.type !== 'install') return;
    progress = event.progress;
    show({ phase: 'working', progress });
  });
  try {
    const result = await call('setup.install', { source });
    if (result.outcome === 'cancelled') return show({ phase: 'paused', source, progress });
    if (result.outcome !== 'installed')
      return show({ phase: 'out-of-reach', source, message: result.message });
    await welcomeModel(result.model, engineOf(source));
    dismissInstall();
  } catch (error) {
    show({ phase: 'failed', source, message: messageOf(error) });
  } finally {
    unsubscribe();
  }
}
