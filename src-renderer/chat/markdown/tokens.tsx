import { Image, Square, SquareCheck } from 'lucide-react';
import type { MarkedToken, Token, Tokens } from 'marked';
import { createElement, Fragment, type ReactNode } from 'react';
import { t } from '#shared/text.ts';
import { platform, reported } from '../../core/index.ts';
import { CodeBlock } from './code-block.tsx';
import { unsealed, withFormulas } from './formulas.ts';
import { Maths } from './maths.tsx';

/** Turns `&amp;` and its kin into characters. The parser is only ever given one such name. */
function decoded(text: string): string {
  return text.replace(
    /&#?\w{1,32};/g,
    (entity) => new DOMParser().parseFromString(entity, 'text/html').body.textContent,
  );
}

function words(text: string): ReactNode {
  return withFormulas(text).map((piece, index) =>
    typeof piece === 'string' ? piece : <Maths key={index} {...piece} />,
  );
}

function link(href: string, label: ReactNode): ReactNode {
  const url = URL.parse(unsealed(href));
  if (!url || !/^(https?|mailto):$/.test(url.protocol)) return label;
  return (
    <a
      href={url.href}
      title={url.href}
      onAuxClick={(event) => event.preventDefault()}
      onClick={(event) => {
        event.preventDefault();
        void reported(platform.openLink(url.href));
      }}
    >
      {label}
    </a>
  );
}

function table({ header, rows }: Tokens.Table): ReactNode {
  const row = (cells: Tokens.TableCell[], Cell: 'th' | 'td'): ReactNode =>
    cells.map((cell, index) => (
      <Cell key={index} style={{ textAlign: cell.align ?? 'start' }}>
        {renderTokens(cell.tokens)}
      </Cell>
    ));
  return (
    <div className="overflow-x-auto rounded-xl border bg-surface">
      <table>
        <thead>
          <tr>{row(header, 'th')}</tr>
        </thead>
        <tbody>
          {rows.map((cells, index) => (
            <tr key={index}>{row(cells, 'td')}</tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function render(token: MarkedToken): ReactNode {
  switch (token.type) {
    case 'space':
    case 'def':
      return null;
    case 'paragraph':
      return <p>{renderTokens(token.tokens)}</p>;
    case 'heading':
      // The screen's title is the only first-level heading.
      return createElement(`h${Math.min(token.depth + 1, 6)}`, null, renderTokens(token.tokens));
    case 'blockquote':
    case 'strong':
    case 'em':
    case 'del':
      return createElement(token.type, null, renderTokens(token.tokens));
    case 'br':
    case 'hr':
      return createElement(token.type);
    case 'list':
      return token.ordered ? (
        <ol start={Number(token.start)}>{renderTokens(token.items)}</ol>
      ) : (
        <ul>{renderTokens(token.items)}</ul>
      );
    case 'list_item':
      return <li className={token.task ? 'list-none' : undefined}>{renderTokens(token.tokens)}</li>;
    case 'checkbox':
      return createElement(token.checked ? SquareCheck : Square, {
        role: 'img',
        'aria-label': t(token.checked ? 'chat.markdown.ticked' : 'chat.markdown.unticked'),
        className: 'mr-2 -ml-6 inline text-muted',
      });
    case 'table':
      return table(token);
    case 'code':
      return <CodeBlock code={unsealed(token.text)} language={unsealed(token.lang ?? '')} />;
    case 'codespan':
      return <code>{unsealed(token.text)}</code>;
    case 'link':
      return link(token.href, renderTokens(token.tokens));
    case 'image':
      // Fetching it would tell its host whatever the model wrote into the address.
      return link(
        token.href,
        <>
          <Image className="mr-1 inline" />
          {unsealed(token.text) || t('chat.markdown.image')}
        </>,
      );
    case 'html':
      return token.block ? (
        <p className="whitespace-pre-wrap">{words(token.raw.trimEnd())}</p>
      ) : (
        unsealed(token.raw)
      );
    case 'escape':
      return token.text;
    case 'text':
      return token.tokens ? renderTokens(token.tokens) : words(decoded(token.text));
  }
}

/** Builds elements straight from the parser's tokens, so no text is ever read as HTML. */
export function renderTokens(tokens: Token[]): ReactNode {
  return tokens.map((token, index) => <Fragment key={index}>{render(token as MarkedToken)}</Fragment>);
}
