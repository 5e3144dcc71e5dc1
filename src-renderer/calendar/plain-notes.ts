/** Only what calendars write counts, so that "Ana <ana@example.org>" stays as it is. */
const MARKUP = /<(br|hr)\s*\/?>|<\/(a|b|i|u|p|em|strong|div|span|font|li|td|h[1-6]|body|html|html-blob)>/i;
const BLOCKS = 'p, div, li, tr, hr, h1, h2, h3, h4, h5, h6';

/** Notes that another program wrote in HTML, as plain text. A link keeps its address. Parsing runs and loads nothing. */
export function plainNotes(notes: string): string {
  if (!MARKUP.test(notes)) return notes;
  const { body } = new DOMParser().parseFromString(notes, 'text/html');
  for (const hidden of body.querySelectorAll('script, style')) hidden.remove();
  for (const link of body.querySelectorAll('a[href]')) {
    const address = link.getAttribute('href')?.replace(/^(mailto|tel):/, '') ?? '';
    if (!link.textContent.includes(address)) link.append(` (${address})`);
  }
  for (const line of body.querySelectorAll('br')) line.replaceWith('\n');
  for (const item of body.querySelectorAll('li')) item.prepend('• ');
  for (const cell of body.querySelectorAll('td, th')) cell.append(' ');
  for (const block of body.querySelectorAll(BLOCKS)) {
    if (/[^\n]$/.test(block.previousSibling?.textContent ?? '')) block.before('\n');
    block.after('\n');
  }
  return body.textContent
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
