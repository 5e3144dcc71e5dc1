import { DomHandler, type Element } from 'domhandler';
import { findAll, textContent } from 'domutils';
import { Parser } from 'htmlparser2';
import { jsonrepair } from 'jsonrepair';
import { decodePage } from '#main/decode.ts';
import { HearthError } from '#shared/errors.ts';
import { MAX_PAGE_DEPTH } from '../limits.ts';
import { isCopyMeThat, readCopyMeThat } from './copy-me-that.ts';
import { readItem } from './microdata.ts';
import { identity, type Beside, type Found } from './reading.ts';
import { readSchemaOrg } from './schema-org.ts';

/** Sites write raw line breaks, comments and trailing commas. A block that was cut short is not mended. */
function sloppyJson(source: string): unknown {
  const json = source.slice(source.search(/\{|\[\s*\{/), source.search(/[}\]][^}\]]*$/) + 1);
  for (const mend of [(text: string) => text, jsonrepair]) {
    try {
      return JSON.parse(mend(json.replace(/\]\]$/, (end) => (source.includes('CDATA') ? '' : end))));
    } catch {
      continue;
    }
  }
  return null;
}

/** Parsing slows with the square of the depth. */
class ShallowHandler extends DomHandler {
  override onopentag(name: string, attributes: Record<string, string>): void {
    if (this.tagStack.length > MAX_PAGE_DEPTH) throw new HearthError('importing.refused.damaged');
    super.onopentag(name, attributes);
  }
}

function elementsOf(html: string): Element[] {
  const handler = new ShallowHandler(null, { withStartIndices: true });
  new Parser(handler).end(html);
  return findAll(() => true, handler.dom);
}

function isCutShort(element: Element, html: string): boolean {
  const rest = html.slice(element.startIndex ?? 0).toLowerCase();
  const count = (tag: string): number => rest.split(tag).length - 1;
  return !/<\/(body|html)/.test(rest) && count(`</${element.name}`) < count(`<${element.name}`);
}

/** The recipes in a page from Copy Me That, in a page's JSON-LD or, where that lists no ingredients, in its microdata. */
export function readPage(bytes: Uint8Array, beside: Beside, contentType?: string): Found[] {
  const html = decodePage(bytes, contentType);
  const elements = elementsOf(html);
  const exported = elements.filter(isCopyMeThat);
  if (exported.slice(-1).some((last) => isCutShort(last, html)))
    throw new HearthError('importing.refused.damaged');
  if (exported.length > 0) return exported.map((recipe) => readCopyMeThat(recipe, beside));

  const scripts = elements.filter(
    ({ name, attribs }) => name === 'script' && /ld\+json/i.test(attribs.type ?? ''),
  );
  const scopes = elements.filter(({ attribs }) => /\/Recipe\/?\s*$/i.test(attribs.itemtype ?? ''));
  const linked = readSchemaOrg(scripts.map((script) => sloppyJson(textContent(script))));
  const hasIngredients = ({ draft }: Found): boolean => draft.ingredients.length > 0;
  const last = (linked.some(hasIngredients) ? scripts : scopes).at(-1) ?? scripts.at(-1);
  if (last && isCutShort(last, html)) throw new HearthError('importing.refused.damaged');

  const marked = linked.some(hasIngredients) ? linked : readSchemaOrg(scopes.map(readItem));
  const all = marked.some(hasIngredients) ? marked.filter(hasIngredients) : [...linked, ...marked];
  const filled = all.filter((each) => hasIngredients(each) || each.draft.steps.length > 0);
  // Pages repeat a recipe for phones and for printing.
  const found = [...new Map(filled.map((each) => [identity(each.draft), each])).values()];
  if (found.length === 0) throw new HearthError('importing.refused.noMarkup');

  const meta = (property: string): string | undefined =>
    elements.find(({ attribs }) => attribs.property === property)?.attribs.content;
  const heading = elements.find(({ name }) => name === 'h1');
  return found.map(({ draft, pictures, pictureUrl }) => ({
    draft: {
      ...draft,
      title: draft.title || (heading ? textContent(heading).trim() : ''),
      source: draft.source?.startsWith('http') ? draft.source : (meta('og:url') ?? draft.source),
    },
    pictures,
    pictureUrl: pictureUrl ?? meta('og:image'),
  }));
}
