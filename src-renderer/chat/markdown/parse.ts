import { Lexer, type Token } from 'marked';
import { sealFormulas } from './formulas.ts';

export function parse(source: string): Token[] {
  return Lexer.lex(sealFormulas(source), { gfm: true, breaks: true });
}
