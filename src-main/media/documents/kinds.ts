import { extname } from 'node:path';
import type { Passage } from '#shared/commands/knowledge.ts';

export type OfficeKind = 'docx' | 'odt' | 'xlsx';
export type DocumentKind = 'text' | 'markdown' | 'html' | 'csv' | 'mail' | 'pdf' | OfficeKind;

/** A stretch of a document that no passage crosses: a page, or what stands under a heading. */
export type Section = Pick<Passage, 'text' | 'page' | 'heading'>;

const KINDS: Partial<Record<string, DocumentKind>> = {
  '.txt': 'text',
  '.text': 'text',
  '.md': 'markdown',
  '.markdown': 'markdown',
  '.html': 'html',
  '.htm': 'html',
  '.xhtml': 'html',
  '.csv': 'csv',
  '.tsv': 'csv',
  '.eml': 'mail',
  '.pdf': 'pdf',
  '.docx': 'docx',
  '.odt': 'odt',
  '.xlsx': 'xlsx',
};

export function kindOf(path: string): DocumentKind | undefined {
  return KINDS[extname(path).toLowerCase()];
}
