import { z } from 'zod';
import type { Models } from '#main/models/index.ts';
import type { Said } from '#main/tools/said.ts';
import type { Services } from '#main/tools/services.ts';
import { defineTool, type Tool, type ToolResult } from '#main/tools/tool.ts';
import { t } from '#shared/text.ts';
import { backupsHolding } from './backups.ts';
import { addEntry, type Entry, type Saved } from './entries.ts';
import { holdsWordsOf, search, toForget } from './find.ts';
import { forget } from './forget.ts';
import { saidByUser } from './said.ts';

const MOST_SHOWN = 30;

type Told = Omit<Entry, 'id'> & Saved;

function savedResult(told: Told[]): ToolResult {
  const [first] = told;
  const isNews = told.some(({ outcome }) => outcome !== 'known');
  const heading = !isNews ? 'known' : first?.kind === 'note' ? 'noted' : 'remembered';
  const remarks = told.flatMap(({ replaced, related, source }) => [
    ...(replaced ? [t('memory.card.replaced', { text: replaced })] : []),
    ...related.map((text) => t('memory.card.related', { text })),
    ...(source === 'other' ? [t('memory.card.notYours')] : []),
  ]);
  const [title, items] = [t(`memory.card.${heading}`), told.map(({ text }) => text)];
  return {
    text: [`${title}: ${items.join('; ')}`, ...remarks].join('\n'),
    data: {
      saved: told.map(({ kind, text, outcome, replaced, related }) => ({
        kind,
        text,
        outcome,
        replaced,
        related,
      })),
    },
    card: { kind: 'note', title, items: [...items, ...remarks] },
  };
}

function foundResult(found: Entry[]): ToolResult {
  const shown = found.slice(0, MOST_SHOWN);
  const title = t('memory.card.found', { count: found.length });
  const detail = found.length > shown.length ? t('memory.card.more', { count: shown.length }) : undefined;
  const items = shown.map(({ text }) => text);
  return {
    text: items.join('\n') || title,
    data: { memories: found.map(({ kind, text, source }) => ({ kind, text, source })) },
    card: { kind: 'note', title, detail, items },
    ...(shown.some(({ source }) => source === 'other') && { outsideText: true }),
  };
}

/** Hearth does not know which member is speaking, so "I'm allergic to nuts" is kept as it was said. */
function ofSpeaker(said: Said): { text: string }[] {
  return said.one('who') ? [] : [{ text: said.whole() }];
}

export function memoryTools(services: Services, models: Models): Tool[] {
  const { store, now } = services;

  return [
    defineTool({
      name: 'memory_save',
      description: 'keep a fact or a note',
      examples: [
        { request: 'remember that our car is a Fiat', args: { text: 'our car is a Fiat' } },
        { request: "I'm left-handed", args: { text: "I'm left-handed" } },
      ],
      input: z.object({ text: z.string() }),
      hears: {
        memory_save: (said) => ({ text: said.skipping('who').all('what').join('. ') || said.whole() }),
        // Told to the agent that keeps them, a remark is a fact.
        remark: () => [],
        members_allergy: ofSpeaker,
        members_diet: ofSpeaker,
      },
      effect: 'write',
      final: true,
      lasting: true,
      preview: ({ text }) => ({ action: t('memory.saveAction'), items: [text] }),
      run({ text }, { runId }) {
        const own = saidByUser(store, runId, text).map((said) => ({ ...said, source: 'said' as const }));
        const drafts = own.length > 0 ? own : [{ kind: 'note', text, source: 'other' } as const];
        return savedResult(
          store.transaction(() =>
            drafts.map((draft) => ({ ...draft, ...addEntry(store, { ...draft, runId }, now()) })),
          ),
        );
      },
    }),
    defineTool({
      name: 'memory_find',
      description: 'what is remembered',
      examples: [
        { request: 'what do you know about me?', args: {} },
        { request: 'what did I say about the car?', args: { about: 'car' } },
      ],
      input: z.object({ about: z.string().optional() }),
      hears: { memory_find: (said) => ({ about: said.joined('who', 'what') ?? said.text }) },
      // With no such words, it may still be found by its meaning.
      finds: ({ about = '' }) => holdsWordsOf(store, about) || undefined,
      effect: 'read',
      final: true,
      run: async ({ about = '' }, { signal }) =>
        foundResult(await search({ ...services, models }, about, signal)),
    }),
    defineTool({
      name: 'memory_forget',
      description: 'erase for good',
      examples: [{ request: 'forget my shoe size', args: { about: 'shoe size' } }],
      input: z.object({ about: z.string() }),
      hears: { memory_forget: (said) => ({ about: said.joined('who', 'what') ?? said.text }) },
      finds: ({ about }) => holdsWordsOf(store, about) || undefined,
      effect: 'irreversible',
      final: true,
      lasting: true,
      preview({ about }, { conversationId }) {
        const items = toForget(store, about, conversationId).map(({ text }) => text);
        return {
          action: t('memory.forgetAction', { count: items.length }),
          detail: t('memory.forget.consequence'),
          items,
        };
      },
      async run({ about }, { conversationId, runId }) {
        const ids = toForget(store, about, conversationId).map(({ id }) => id);
        forget(services, ids, runId);
        const backups = await backupsHolding(services);
        const title = t('memory.card.forgotten', { count: ids.length });
        const detail = backups.length > 0 ? t('memory.card.inBackups', { count: backups.length }) : undefined;
        return {
          text: [title, detail].filter(Boolean).join('. '),
          data: { forgotten: ids.length, backups },
          card: { kind: 'note', title, detail },
        };
      },
    }),
  ];
}
