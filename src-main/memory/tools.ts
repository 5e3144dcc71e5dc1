import { z } from 'zod';
import type { Models } from '#main/models/index.ts';
import { cues } from '#main/tools/cues.ts';
import type { Services } from '#main/tools/services.ts';
import { defineTool, type Tool, type ToolResult } from '#main/tools/tool.ts';
import { t } from '#shared/text.ts';
import { backupsHolding } from './backups.ts';
import { addEntry, type Entry, type Saved } from './entries.ts';
import { search, toForget } from './find.ts';
import { forget } from './forget.ts';
import { saidByUser, statementsOf, topicOf } from './said.ts';
import { keysOf, plain, sharedBy } from './words.ts';

const MOST_SHOWN = 30;
const FORGETTING = cues(
  "(?<!(?:n't|dont|not|never) )forget, delete, remove, erase, stop remembering",
  '(?<!no )olvida~, borra~, elimina~, (?<!no )oblida~, esborra~, (?<!đừng )quên, xóa, (?<!别|不要)忘, 删',
);
const TELLING = cues(
  "(?<!you )remember, (?:don't|dont|do not|never) forget, (?:a|to) note, (?<!the )note (?:that|down), jot, write down, in mind",
  'recuerda, no olvides, anota, apunta, recorda, no oblidis, nhớ (?:rằng|là), đừng quên, ghi, 记住, 记下, 别忘',
);
/** A statement about the user or their things, with no request in it. */
const STATING = new RegExp(
  `^(?!.*(?:${FORGETTING.source}|\\?))(?:${cues('i, im, we, my, our, soy, mi, nuestr~, tengo, soc, tinc, tôi, 我').source})`,
);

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

export function memoryTools(services: Services, models: Models): Tool[] {
  const { store, now } = services;

  return [
    defineTool({
      name: 'memory_save',
      description: 'keep a fact or a note',
      cues: new RegExp(`${TELLING.source}|${STATING.source}`),
      examples: [
        { request: 'remember that our car is a Fiat', args: { text: 'our car is a Fiat' } },
        { request: "I'm left-handed", args: { text: "I'm left-handed" } },
      ],
      input: z.object({ text: z.string() }),
      effect: 'write',
      final: true,
      lasting: true,
      amend: ({ text }, request) => ({
        text:
          statementsOf(request)
            .map((statement) => statement.text)
            .join('. ') || text,
      }),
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
      effect: 'read',
      final: true,
      amend: (_, request) => ({ about: request }),
      run: async ({ about = '' }, { signal }) =>
        foundResult(await search({ ...services, models }, about, signal)),
    }),
    defineTool({
      name: 'memory_forget',
      description: 'erase for good',
      cues: FORGETTING,
      examples: [{ request: 'forget my shoe size', args: { about: 'shoe size' } }],
      input: z.object({ about: z.string() }),
      effect: 'irreversible',
      final: true,
      lasting: true,
      amend({ about }, request) {
        // In answer to "which one?" the model has the earlier turn to go by, unless it has strayed from both.
        const keeps = !FORGETTING.test(plain(request)) && sharedBy(keysOf(about), keysOf(request)) > 0;
        return { about: keeps ? about : topicOf(request) };
      },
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
