// Recall of document search, by words, by meaning and by both. With no `--model` of Ollama's, it uses the embedder that set-up makes.
//   npm run bench -- documents [--url http://127.0.0.1:11434] [--model all-minilm] [--misses]
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Core } from '#main/core.ts';
import { DEFAULT_OLLAMA_URL } from '#main/models/index.ts';
import type { Passage } from '#shared/commands/knowledge.ts';
import { EMBEDDER } from '#shared/installing.ts';
import { HOUSEHOLD, withCore } from './documents/setting.ts';
import { dataPath, share } from './support.ts';

type Question = Record<'kind' | 'question' | 'file' | 'answer', string>;

const WAYS = ['words', 'meaning', 'both'] as const;

/** Each is scored apart. Those of the second are asked in another language than their paper's. */
const SETS = ['questions.tsv', 'other-languages.tsv'].map((name) =>
  join(import.meta.dirname, 'documents', name),
);

function readQuestions(path: string): Question[] {
  const [, ...lines] = readFileSync(path, 'utf8').trim().split('\n');
  return lines.map((line) => {
    const [kind = '', question = '', file = '', answer = ''] = line.split('\t');
    return { kind, question, file, answer };
  });
}

/** The very passage must be found, not only its document. */
function isRight({ file, answer }: Question, passages: Passage[]): boolean {
  if (!file) return passages.length === 0;
  return passages.some((passage) => basename(passage.file) === file && passage.text.includes(answer));
}

async function scoreSet(
  core: Core,
  questions: Question[],
  ways: readonly (typeof WAYS)[number][],
  misses = false,
): Promise<void> {
  const table: Record<string, Record<string, string>> = {};
  for (const by of ways) {
    const results: (Question & { found: Passage[] })[] = [];
    for (const each of questions) {
      const reply = await core.call('knowledge.search', { query: each.question, by, limit: 5 });
      if (reply.warning) throw new Error(reply.warning);
      results.push({ ...each, found: reply.passages });
      if (misses && by === 'both' && !isRight(each, reply.passages))
        console.log(`  missed: ${each.question}`);
    }
    const score = (row: string, some: typeof results, depth = 5): void => {
      const right = some.filter((each) => isRight(each, each.found.slice(0, depth)));
      (table[row] ??= {})[by] = share(right.length, some.length);
    };
    const answerable = results.filter(({ file }) => file);
    score('recall@5', answerable);
    for (const [kind, some] of Map.groupBy(answerable, (each) => each.kind)) score(`  ${kind}`, some);
    score('recall@3, which a model is given', answerable, 3);
    const unanswerable = results.filter(({ file }) => !file);
    if (unanswerable.length > 0) score('no answer, and nothing found', unanswerable);
  }
  console.table(table);
}

export async function run(args: string[]): Promise<void> {
  const { url, model, misses } = parseArgs({
    args,
    options: {
      url: { type: 'string', default: DEFAULT_OLLAMA_URL },
      model: { type: 'string' },
      misses: { type: 'boolean' },
    },
  }).values;
  const paths = [HOUSEHOLD, dataPath('web-pages'), dataPath('recipes-es')];

  await withCore(model ? { url, model } : undefined, async (core) => {
    const { documents, passages, warning } = await core.call('knowledge.index', { paths });
    console.log(
      `Documents: ${passages} passages of ${documents} documents. ${warning ?? `Vectors by ${model ?? EMBEDDER.name}.`}`,
    );
    for (const set of SETS.filter((path) => existsSync(path))) {
      console.log(basename(set));
      await scoreSet(core, readQuestions(set), warning ? WAYS.slice(0, 1) : WAYS, misses);
    }
  });
}
