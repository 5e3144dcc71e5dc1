import { basename } from 'node:path';
import { z } from 'zod';
import type { Services } from '#main/tools/services.ts';
import { defineTool, type Tool, type ToolContext } from '#main/tools/tool.ts';
import type { FoundPassage } from '#shared/commands/knowledge.ts';
import { t } from '#shared/text.ts';
import type { Indexer } from './indexer.ts';
import { followsUp, subjectOf } from './question.ts';
import { type Complete, reworded } from './reword.ts';
import type { Findings, Search } from './search.ts';
import { listSources } from './sources.ts';

const PASSAGES = 5;
/** A model on a CPU reads slowly, so it gets only the best, and those are what is cited. */
const CITED = 3;

function quoted({ file, page, text }: FoundPassage, at: number): string {
  const name = basename(file);
  return `[${at + 1}] ${page === null ? name : t('knowledge.placeOnPage', { name, page })}\n${text}`;
}

export function knowledgeTools(
  services: Services,
  indexer: Indexer,
  search: Search,
  complete: Complete,
): Tool[] {
  let last: { conversationId: string; query: string } | undefined;

  /** "And who pays for it?" says too little alone, so it is searched with the question before it. */
  function inFull(query: string, conversationId: string | null): string {
    if (conversationId === null) return query;
    if (last?.conversationId === conversationId && followsUp(query))
      return `${subjectOf(last.query)} ${query}`;
    last = { conversationId, query };
    return query;
  }

  /** In a conversation, a question that finds nothing is put in other words by the model, once. */
  async function find(query: string, context: ToolContext): Promise<Findings> {
    const { signal, conversationId } = context;
    const question = inFull(query, conversationId);
    const found = await search({ query: question, limit: PASSAGES }, signal);
    if (found.passages.length > 0 || conversationId === null || listSources(services).length === 0)
      return found;
    const other = await reworded(complete, subjectOf(question), context);
    return other ? search({ query: other, limit: PASSAGES }, signal) : found;
  }

  function nothingFound(): string {
    if (listSources(services).length === 0) return t('knowledge.tool.noDocuments');
    const { progress, failure } = indexer.state();
    return failure ?? t(progress ? 'knowledge.tool.nothingYet' : 'knowledge.tool.nothing');
  }

  return [
    defineTool({
      name: 'knowledge_search',
      description: "Search the user's documents",
      examples: [],
      input: z.object({ query: z.string().trim().min(1) }),
      effect: 'read',
      outsideText: true,
      async run({ query }, context) {
        const { passages, warning } = await find(query, context);
        const data = { passages, ...(warning && { warning }) };
        if (passages.length === 0) {
          return { text: [nothingFound(), warning].filter(Boolean).join('\n'), data, empty: true };
        }
        const cited = passages.slice(0, CITED);
        const card = { kind: 'citations', passages: cited, ...(warning && { warning }) } as const;
        return { text: cited.map(quoted).join('\n\n'), data, card };
      },
    }),
  ];
}
