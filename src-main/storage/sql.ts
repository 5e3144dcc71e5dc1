import type { Database, Statement } from 'better-sqlite3';

/** Parameters are positional (`?`), or one object of named ones (`@name`). */
export interface Sql {
  all: <Row>(sql: string, ...parameters: unknown[]) => Row[];
  // The caller states the row's shape, since SQL text has no type to infer it from.
  get: <Row extends object>(sql: string, ...parameters: unknown[]) => NoInfer<Row> | undefined;
  /** `id` is that of the row inserted last. */
  run: (sql: string, ...parameters: unknown[]) => { id: number; changes: number };
  /** A pragma acts when it is compiled, so it cannot be a cached statement. */
  pragma: (setting: string) => void;
  /** All of `work` is written or none of it. Transactions nest. */
  transaction: <Result>(work: () => Result) => Result;
  /** Writes without waiting for the disk. A power cut may lose that, until any later write has ended. */
  unflushed: (work: () => void) => void;
}

export function createSql(db: Database): Sql {
  const statements = new Map<string, Statement>();

  function prepared(sql: string): Statement {
    const statement = statements.get(sql) ?? db.prepare(sql);
    statements.set(sql, statement);
    return statement;
  }

  return {
    all: (sql, ...parameters) => prepared(sql).all(...parameters) as never[],
    get: (sql, ...parameters) => prepared(sql).get(...parameters) as never,
    run(sql, ...parameters) {
      const { lastInsertRowid, changes } = prepared(sql).run(...parameters);
      return { id: Number(lastInsertRowid), changes };
    },
    pragma: (setting) => void db.pragma(setting),
    transaction: (work) => db.transaction(work)(),
    unflushed(work) {
      if (db.inTransaction) return work();
      db.pragma('synchronous = NORMAL');
      try {
        work();
      } finally {
        db.pragma('synchronous = FULL');
      }
    },
  };
}
