import { parse, sep } from 'node:path';
import type { Section } from '#main/media/documents/kinds.ts';
import { searchText } from '#main/storage/search.ts';
import { createSql } from '#main/storage/sql.ts';
import type { DocumentSource, Passage } from '#shared/commands/knowledge.ts';
import { joinedWords } from '../hyphens.ts';
import { loadVectors, openIndexFile } from './file.ts';
import { rank, type Query } from './ranking.ts';
import { adoptEmbedder, embedderOf, inheritVectors, saveVector, type Embedder } from './vectors.ts';

export interface FileVersion {
  path: string;
  /** Changes whenever the file does. */
  stamp: string;
}

/** The text of every document, in a file of its own that can be built again from them. It has a thread to itself. */
export interface DocumentIndex {
  /** Those of these files that are new or have changed. */
  outdated: (files: FileVersion[]) => FileVersion[];
  /** The paths of documents in order, a portion at a time. */
  pathsAfter: (path: string) => string[];
  remove: (paths: string[]) => void;
  /** Has the skipped documents at or under a path count as outdated. */
  retry: (path: string) => void;
  /** Starts a new version of a document, which `finish` puts in the place of the last. */
  begin: (path: string) => number;
  append: (document: number, path: string, passages: Section[]) => void;
  /** With a problem, the document is kept as skipped and has no text. */
  finish: (document: number, file: FileVersion, problem: string | null) => void;
  /** Drops versions that were never finished, and leaves no trace on disk of what was removed. */
  sweep: () => void;
  summary: (path: string) => Pick<DocumentSource, 'documents' | 'passages' | 'skipped'>;
  /** Why vectors cannot be compared on this computer, if they cannot. */
  vectorProblem: () => string | null;
  embedder: () => Embedder | undefined;
  adopt: (embedder: Embedder) => void;
  countEmbedded: () => { done: number; total: number };
  /** The next passages with no vector, as the model should read them. */
  unembedded: (after: number, limit: number) => { id: number; text: string }[];
  saveVectors: (vectors: { id: number; vector: number[] }[]) => void;
  search: (query: Query, limit: number) => Passage[];
  around: (passage: Pick<Passage, 'file' | 'text' | 'position'>) => Passage[];
  close: () => void;
}

const PATHS_AT_ONCE = 2000;
const NEIGHBOURS = 3;
const PASSAGES = `SELECT path AS file, text, position, page, heading
  FROM passages JOIN documents ON documents.id = document WHERE stamp IS NOT NULL`;
const UNDER = '(path = @path OR (path > @folder AND path < @folder || char(1114111)))';

/** A passage often leaves its subject to the file's name and its heading. */
function titleOf(path: string, heading: string | null): string {
  return [parse(path).name.replace(/[-_]+/g, ' '), heading].filter(Boolean).join(': ');
}

function under(path: string): { path: string; folder: string } {
  return { path, folder: path.endsWith(sep) ? path : path + sep };
}

export function openIndex(indexFile: string): DocumentIndex {
  const db = openIndexFile(indexFile);
  const vectorProblem = loadVectors(db);
  const sql = createSql(db);

  function append(document: number, path: string, passages: Section[]): void {
    const last = 'SELECT max(position) AS position FROM passages WHERE document = ?';
    let position = sql.get<{ position: number | null }>(last, document)?.position ?? -1;
    for (const passage of passages) {
      const { id } = sql.run(
        `INSERT INTO passages (document, position, page, heading, text)
         VALUES (@document, @position, @page, @heading, @text)`,
        { ...passage, document, position: ++position },
      );
      const [title, body] = [titleOf(path, passage.heading), passage.text].map((text) =>
        [searchText(text), ...joinedWords(text)].join(' '),
      );
      sql.run('INSERT INTO words (rowid, title, body) VALUES (?, ?, ?)', id, title, body);
    }
  }

  function finish(id: number, { path, stamp }: FileVersion, problem: string | null): void {
    if (problem) sql.run('DELETE FROM passages WHERE document = ?', id);
    const earlier = sql.get<{ id: number }>(
      'SELECT id FROM documents WHERE path = ? AND stamp IS NOT NULL',
      path,
    );
    if (earlier) inheritVectors(sql, id, earlier.id);
    sql.run('DELETE FROM documents WHERE path = ? AND id != ?', path, id);
    sql.run(
      `UPDATE documents SET stamp = @stamp, problem = @problem,
         passages = (SELECT count(*) FROM passages WHERE document = @id) WHERE id = @id`,
      { id, stamp, problem },
    );
  }

  return {
    outdated: (files) =>
      files.filter(
        ({ path, stamp }) => !sql.get('SELECT 1 FROM documents WHERE path = ? AND stamp = ?', path, stamp),
      ),
    pathsAfter: (after) =>
      sql
        .all<{ path: string }>(
          'SELECT path FROM documents WHERE path > ? ORDER BY path LIMIT ?',
          after,
          PATHS_AT_ONCE,
        )
        .map(({ path }) => path),
    remove: (paths) =>
      void sql.run(
        'DELETE FROM documents WHERE path IN (SELECT value FROM json_each(?))',
        JSON.stringify(paths),
      ),
    retry: (path) =>
      void sql.run(`UPDATE documents SET stamp = '' WHERE problem IS NOT NULL AND ${UNDER}`, under(path)),
    begin: (path) => sql.run('INSERT INTO documents (path) VALUES (?)', path).id,
    append: (...args) => sql.transaction(() => append(...args)),
    finish: (...args) => sql.transaction(() => finish(...args)),
    sweep() {
      sql.run('DELETE FROM documents WHERE stamp IS NULL');
      sql.pragma('wal_checkpoint(TRUNCATE)');
    },
    summary: (path) => ({
      documents: 0,
      passages: 0,
      ...sql.get<object>(
        `SELECT count(*) AS documents, total(passages) AS passages FROM documents WHERE passages > 0 AND ${UNDER}`,
        under(path),
      ),
      skipped: sql.all(
        `SELECT path AS file, problem AS cause FROM documents WHERE problem IS NOT NULL AND ${UNDER} ORDER BY path`,
        under(path),
      ),
    }),
    vectorProblem: () => vectorProblem,
    embedder: () => embedderOf(sql),
    adopt: (embedder) => adoptEmbedder(sql, embedder),
    countEmbedded: () => ({
      done: 0,
      total: 0,
      ...sql.get<object>(
        'SELECT (SELECT count(*) FROM sketches) AS done, (SELECT count(*) FROM passages) AS total',
      ),
    }),
    unembedded: (after, limit) =>
      sql
        .all<Passage & { id: number }>(
          `SELECT passages.id, path AS file, heading, text FROM passages CROSS JOIN documents ON documents.id = document
           WHERE passages.id > ? AND NOT EXISTS (SELECT 1 FROM sketches WHERE passage = passages.id)
           ORDER BY passages.id LIMIT ?`,
          after,
          limit,
        )
        .map(({ id, file, heading, text }) => ({ id, text: `${titleOf(file, heading)}\n${text}` })),
    saveVectors: (vectors) =>
      sql.transaction(() => {
        for (const { id, vector } of vectors) saveVector(sql, id, vector);
      }),
    search: (query, limit) =>
      rank(sql, query)
        .flatMap((id) => sql.get<Passage>(`${PASSAGES} AND passages.id = ?`, id) ?? [])
        .slice(0, limit),
    around({ file, text, position }) {
      // The document may have been edited since it was cited, which moves its passages.
      const found = sql.get<Passage>(
        `${PASSAGES} AND path = ? AND text = ? ORDER BY abs(position - ?)`,
        file,
        text,
        position,
      );
      if (!found) return [];
      const range = [found.position - NEIGHBOURS, found.position + NEIGHBOURS];
      return sql.all(
        `${PASSAGES} AND path = ? AND position BETWEEN ? AND ? ORDER BY position`,
        file,
        ...range,
      );
    },
    close: () => db.close(),
  };
}
