import { appendFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readJsonLines } from '../support.ts';
import type { Result } from './attempt.ts';

export interface Row extends Result {
  id: string;
  kind: string;
  lang: string;
}

export function resultsFile(system: string, model: string, set: string): string {
  const name = system === 'reader' ? system : `${system}-${model.replace(/[^\w.]+/g, '-')}`;
  return join(import.meta.dirname, '../results', `${name}-${set}.jsonl`);
}

export function readRows(file: string): Row[] {
  return existsSync(file) ? readJsonLines<Row>(file) : [];
}

export function addRow(file: string, row: Row): void {
  mkdirSync(dirname(file), { recursive: true });
  appendFileSync(file, `${JSON.stringify(row)}\n`);
}

export function forgetRows(file: string, ids: string[]): void {
  if (!existsSync(file)) return;
  const kept = readRows(file).filter(({ id }) => !ids.includes(id));
  writeFileSync(file, kept.map((row) => `${JSON.stringify(row)}\n`).join(''));
}
