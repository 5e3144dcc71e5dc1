import { retold } from '#main/config/index.ts';
import type { Models } from '#main/models/index.ts';
import type { Services } from '#main/tools/services.ts';
import type { Tool } from '#main/tools/tool.ts';
import type { Handlers } from '#shared/commands/define.ts';
import type {
  DocumentSource,
  IndexingReport,
  knowledgeCommands,
  SkippedDocument,
} from '#shared/commands/knowledge.ts';
import { messageOf } from '#shared/errors.ts';
import { t } from '#shared/text.ts';
import { openIndexer } from './indexer.ts';
import type { Complete } from './reword.ts';
import { searcher } from './search.ts';
import { addSource, isAt, listSources, type Source } from './sources.ts';
import { passedOverIn } from './survey.ts';
import { knowledgeTools } from './tools.ts';

export interface Knowledge {
  handlers: Handlers<typeof knowledgeCommands>;
  tools: Tool[];
  close: () => Promise<void>;
}

export function openKnowledge(
  services: Services,
  models: Models,
  resident: boolean,
  complete: Complete,
): Knowledge {
  const indexer = openIndexer(services, models, resident);
  const search = searcher(services, models, indexer, resident);
  const { index } = indexer;

  async function add(paths: string[]): Promise<{ added: string[]; refused: SkippedDocument[] }> {
    const added = new Set<string>();
    const refused: SkippedDocument[] = [];
    for (const file of paths) {
      await addSource(services, file).then(
        (path) => added.add(path),
        (error: unknown) => refused.push({ file, cause: messageOf(error) }),
      );
    }
    return { added: [...added], refused };
  }

  async function retry(paths: string[]): Promise<void> {
    // An index that fails here fails the pass too, which says why or builds it again.
    await Promise.allSettled(paths.map((path) => index.call('retry', path)));
    await indexer.update();
  }

  async function describe({ id, path, folder }: Source): Promise<DocumentSource> {
    const { skipped, ...counts } = await index.call('summary', path);
    const { stale, missing, closed } = indexer.seen();
    const state = stale.includes(path) ? 'stale' : missing.includes(path) ? 'missing' : 'ready';
    const unopened = closed.filter(({ file }) => isAt(file, path));
    const passedOver = passedOverIn([path], indexer.seen());
    const unread = skipped.map((each) => ({ ...each, cause: retold(each.cause, /^(knowledge|media)\./) }));
    return { id, path, folder, state, ...counts, skipped: [...unopened, ...unread], passedOver };
  }

  async function indexNow(paths: string[]): Promise<IndexingReport> {
    const { added, refused } = await add(paths);
    await retry(added);
    const { failure, warning } = indexer.state();
    if (failure) throw new Error(failure);
    const outermost = added.filter((path) => !added.some((other) => other !== path && isAt(path, other)));
    const given = listSources(services).filter(({ path }) => outermost.includes(path));
    const sources = await Promise.all(given.map(describe));
    const unreachable = sources
      .filter(({ state }) => state !== 'ready')
      .map(({ path: file }) => ({ file, cause: t('knowledge.refuse.unreachable', { file }) }));
    return {
      documents: sources.reduce((sum, { documents }) => sum + documents, 0),
      passages: sources.reduce((sum, { passages }) => sum + passages, 0),
      skipped: sources.flatMap(({ skipped }) => skipped),
      passedOver: passedOverIn(outermost, indexer.seen()),
      refused: [...refused, ...unreachable],
      warning,
    };
  }

  return {
    tools: knowledgeTools(services, indexer, search, complete),
    close: indexer.close,
    handlers: {
      'knowledge.sources': () => Promise.all(listSources(services).map(describe)),
      'knowledge.state': indexer.state,
      'knowledge.index': ({ paths }) => indexNow(paths),
      async 'knowledge.add'({ paths }) {
        const { added, refused } = await add(paths);
        void retry(added);
        return refused;
      },
      async 'knowledge.remove'({ id }) {
        services.store.run('DELETE FROM knowledge_sources WHERE id = ?', id);
        await indexer.dropUnwanted();
      },
      'knowledge.refresh': () => void retry(listSources(services).map(({ path }) => path)),
      'knowledge.search': (request, { signal }) => search(request, signal),
      'knowledge.around': (passage) => index.call('around', passage),
    },
  };
}
