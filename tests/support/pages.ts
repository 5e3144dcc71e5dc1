import { type Canvas, createCanvas } from '@napi-rs/canvas';

interface Look {
  font?: string;
  paper?: string;
  ink?: string;
  /** Clockwise. */
  degrees?: number;
}

/** Draws a page. A line that starts with "# " is a title, and a tab starts the second column. */
export function drawPage(
  lines: string[],
  { font = 'Noto Serif', paper = 'white', ink = 'black', degrees = 0 }: Look = {},
) {
  const [width, height] = [900, 140 + 44 * lines.length];
  const canvas =
    Math.round(degrees / 90) % 2 === 0 ? createCanvas(width, height) : createCanvas(height, width);
  const context = canvas.getContext('2d');
  context.fillStyle = paper;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.translate(canvas.width / 2, canvas.height / 2);
  context.rotate((degrees * Math.PI) / 180);
  context.translate(-width / 2, -height / 2);
  context.fillStyle = ink;
  for (const [row, line] of lines.entries()) {
    context.font = `${line.startsWith('# ') ? 40 : 28}px "${font}"`;
    for (const [column, text] of line.replace(/^# /, '').split('\t').entries()) {
      context.fillText(text, 50 + 430 * column, 90 + 44 * row);
    }
  }
  return canvas;
}

/** A page as a camera sees it in an open book: askew, rising by `bend` pixels near the spine, and in its shadow. */
export function photographed(page: Canvas, { bend, degrees }: { bend: number; degrees: number }): Canvas {
  const { width, height } = page;
  const photo = createCanvas(width + 100, height + 200);
  const context = photo.getContext('2d');
  context.fillStyle = '#8a7a66';
  context.fillRect(0, 0, photo.width, photo.height);
  context.translate(photo.width / 2, photo.height / 2);
  context.rotate((degrees * Math.PI) / 180);
  context.translate(-width / 2, -height / 2);
  for (let x = 0; x < width; x += 4) {
    const near = 1 - x / width;
    const rise = bend * Math.sin(Math.PI * near ** 2);
    context.drawImage(page, x, 0, 5, height, x, -rise, 5, height + rise / 2);
  }
  const shadow = context.createLinearGradient(0, 0, width, height / 3);
  shadow.addColorStop(0, 'rgb(0 0 0 / 0.55)');
  shadow.addColorStop(0.6, 'rgb(0 0 0 / 0.05)');
  context.fillStyle = shadow;
  context.fillRect(-width, -height, 3 * width, 3 * height);
  return photo;
}

export const SCONES = [
  '# Cheese scones',
  '',
  'Ingredients',
  '250 g flour\t½ teaspoon salt',
  '50 g butter\t2 eggs',
  '¾ cup milk\t100 g cheddar',
  '',
  'Method',
  'Rub the butter into the flour, then stir in all the rest.',
];

/** Pasted bytes, as a command takes them. */
export function pasted(bytes: Uint8Array, name = 'page.png') {
  return { name, base64: Buffer.from(bytes).toString('base64') };
}

/** A PDF with a page for each list of lines, in a font that it does not embed. */
export function pdfOf(pages: string[][]) {
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, at) => `${4 + 2 * at} 0 R`).join(' ')}] >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
    ...pages.flatMap((lines, at) => {
      const text = `BT /F 12 Tf 18 TL 40 260 Td ${lines.map((line) => `(${line}) '`).join(' ')} ET`;
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 420 300] /Resources << /Font << /F 3 0 R >> >> /Contents ${5 + 2 * at} 0 R >>`,
        `<< /Length ${text.length} >>\nstream\n${text}\nendstream`,
      ];
    }),
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<< /Root 1 0 R >>\n%%EOF\n`);
}
