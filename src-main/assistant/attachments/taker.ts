import { RECIPE_READER, type Attachment } from '#shared/attachments.ts';
import type { ModelChoice } from '#shared/conversation-settings.ts';
import { HearthError } from '#shared/errors.ts';
import { profileFor } from '#shared/profiles.ts';
import type { AssistantServices } from '../services.ts';
import type { Agent } from '../agents/registry.ts';
import { pathOf, readGist } from './files.ts';
import { asksForRecipe } from './wording.ts';

const PROBE_MILLISECONDS = 5000;

/** A server that is down or slow is left for the run to report, where it can be retried. */
async function checkVision({ models }: AssistantServices): Promise<void> {
  try {
    await models.open('vision', AbortSignal.timeout(PROBE_MILLISECONDS));
  } catch (error) {
    if (error instanceof HearthError && ['models.noProfile', 'models.cannot'].includes(error.key))
      throw new HearthError('review.chat.noVision');
  }
}

async function sees({ models }: AssistantServices, profile: string): Promise<boolean> {
  const model = await models.open(profile, AbortSignal.timeout(PROBE_MILLISECONDS)).catch(() => undefined);
  return model?.sees ?? false;
}

/**
 * The agent for a request, as its attachments decide. With none, the user's pick stands.
 * It throws before anything is sent, so that the message stays in the composer.
 */
export async function takerOf(
  services: AssistantServices,
  request: string,
  attachments: Attachment[],
  picked?: Agent,
  model?: ModelChoice,
): Promise<Agent | undefined> {
  const { home, registry } = services;
  const readerPicked = picked?.id === RECIPE_READER;
  const hasPages = attachments.some(({ kind }) => kind !== 'text');
  if (readerPicked && !hasPages) throw new HearthError('review.chat.needsPhoto');
  if (attachments.length === 0) return picked;
  const gone = attachments.find(({ id }) => !pathOf(home, id, 'gist'));
  if (gone) throw new HearthError('review.chat.gone', { file: gone.name });
  if (readerPicked || (hasPages && !picked?.images && asksForRecipe(request)))
    return registry.get(RECIPE_READER);

  const scan = attachments.find(({ id, kind }) => kind === 'document' && !readGist(home, id)?.length);
  if (scan) throw new HearthError('review.chat.noText', { file: scan.name });
  if (attachments.every(({ kind }) => kind !== 'image')) return picked ?? registry.get('chat');
  const taker = picked?.images ? picked : registry.get('chat');
  if (model && (await sees(services, profileFor(model)))) return { ...taker, profile: profileFor(model) };
  await checkVision(services);
  return { ...taker, profile: 'vision' };
}
