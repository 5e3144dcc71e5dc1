import { zipOf } from './zip.ts';

const OFFICE = 'http://schemas.openxmlformats.org';

export function docxOf(body: string): Uint8Array {
  return zipOf({
    'word/document.xml': `<w:document xmlns:w="${OFFICE}/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
  });
}

export function paragraph(text: string, style = 'Normal'): string {
  return `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;
}

/** A cell of several lines has a paragraph for each. */
export function wordTable(rows: string[][]): string {
  const cell = (text: string) =>
    `<w:tc>${text
      .split('\n')
      .map((line) => paragraph(line))
      .join('')}</w:tc>`;
  return `<w:tbl>${rows.map((row) => `<w:tr>${row.map(cell).join('')}</w:tr>`).join('')}</w:tbl>`;
}

export function odtOf(lines: string[], manifest = ''): Uint8Array {
  const body = lines.map((line) => `<text:p>${line}</text:p>`).join('');
  return zipOf({
    mimetype: 'application/vnd.oasis.opendocument.text',
    'META-INF/manifest.xml': `<manifest:manifest>${manifest}</manifest:manifest>`,
    'content.xml': `<office:document-content><office:body><office:text>${body}</office:text></office:body></office:document-content>`,
  });
}

/** One sheet. A date is stored as Excel stores it: a number of days, in a cell with a date's format. */
export function xlsxOf(sheet: string, rows: (string | number | Date)[][]): Uint8Array {
  function cell(value: string | number | Date, place: string) {
    if (value instanceof Date)
      return `<c r="${place}" s="1"><v>${value.getTime() / 86_400_000 + 25_569}</v></c>`;
    if (typeof value === 'number') return `<c r="${place}"><v>${value}</v></c>`;
    return `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  }
  const data = rows.map(
    (row, at) =>
      `<row r="${at + 1}">${row.map((value, column) => cell(value, `${'ABCDEF'[column]}${at + 1}`)).join('')}</row>`,
  );
  const related = `${OFFICE}/officeDocument/2006/relationships`;
  return zipOf({
    'xl/workbook.xml': `<workbook xmlns:r="${related}"><sheets><sheet name="${sheet}" sheetId="1" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="${related}/worksheet" Target="worksheets/sheet1.xml"/><Relationship Id="b" Type="${related}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${data.join('')}</sheetData></worksheet>`,
  });
}

export function mailOf(
  subject: string,
  html: string,
  attached: Record<string, Uint8Array | string> = {},
): string {
  const parts = Object.entries(attached).map(
    ([name, content]) =>
      `Content-Type: application/octet-stream\nContent-Disposition: attachment; filename="${name}"\nContent-Transfer-Encoding: base64\n\n${Buffer.from(content).toString('base64')}`,
  );
  return [
    `From: Marsh Heating <office@example.org>\nTo: sam@example.org\nSubject: ${subject}\nContent-Type: multipart/mixed; boundary=part\n`,
    `Content-Type: text/html; charset=iso-8859-1\nContent-Transfer-Encoding: quoted-printable\n\n${html}`,
    ...parts,
  ]
    .join('\n--part\n')
    .concat('\n--part--\n');
}
