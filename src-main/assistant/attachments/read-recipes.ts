import { randomUUID } from 'node:crypto';
import type { Run } from '#main/tools/run.ts';
import { attachmentsOf } from '#shared/run-events.ts';
import { language, t } from '#shared/text.ts';
import type { AssistantServices } from '../services.ts';
import type { Agent } from '../agents/registry.ts';
import { pathOf } from './files.ts';

/** Has a run's attachments read as pages, and answers with a card that opens their review. */
export async function readRecipes(
  { home, config, extract, approvals }: AssistantServices,
  { id, name, profile }: Agent,
  run: Run,
): Promise<void> {
  run.emit({ type: 'route', agents: [id] });
  const paths = attachmentsOf(run.events()).flatMap((each) => pathOf(home, each.id, 'pages') ?? []);
  const sources = paths.map((path) => ({ path }));
  const found = await extract(
    { id: randomUUID(), sources },
    { signal: run.signal, asking: { run, approvals } },
  );
  if (!found) return run.signal.throwIfAborted();

  const model = found.model ?? t('review.builtInReader');
  const endpoint = config.get().models[profile]?.endpoint ?? '';
  const drafts = found.outcome === 'found' ? found.drafts : [];
  const titles = drafts.map(({ recipe }) => recipe.title || t('extraction.untitled'));
  const said = [
    titles.length > 0 && t('review.chat.found', { titles: new Intl.ListFormat(language()).format(titles) }),
    ...found.notices,
    found.outcome === 'none' && t('review.chat.askInstead'),
  ];
  run.emit({ type: 'agent', agent: id, name, model, endpoint, local: found.local });
  run.emit({ type: 'text', text: said.filter(Boolean).join(' ') });
  run.emit({ type: 'card', card: { kind: 'review', extractionId: found.id, titles } });
}
