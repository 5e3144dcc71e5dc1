/** A part of a calendar's text, with each line as it was written. What is not changed is written back the same. */
export interface Block {
  name: string;
  /** A long line keeps its folds. */
  lines: string[];
  children: Block[];
}

export function nameOfLine(line: string): string {
  return /^[^:;]*/.exec(line.replace(/\r\n[ \t]/g, ''))?.[0].toUpperCase() ?? '';
}

export function linesNamed({ lines }: Block, ...names: string[]): string[] {
  return lines.filter((line) => names.includes(nameOfLine(line)));
}

export function blocksNamed({ children }: Block, name: string): Block[] {
  return children.filter((child) => child.name === name);
}

/** Puts `lines` in place of all those with one of these names. */
export function replaceLines(block: Block, names: string[], lines: string[]): void {
  block.lines = [...block.lines.filter((line) => !names.includes(nameOfLine(line))), ...lines];
}

export function readBlock(text: string): Block {
  const root: Block = { name: '', lines: [], children: [] };
  const open: Block[] = [];
  for (const line of text.replace(/\r\n?|\n/g, '\r\n').split(/\r\n(?![ \t])/)) {
    const [, edge, name = ''] = /^(BEGIN|END):([\w-]+)\s*$/i.exec(line) ?? [];
    const block = open.at(-1) ?? root;
    if (edge?.toUpperCase() === 'BEGIN') {
      const child = { name: name.toUpperCase(), lines: [], children: [] };
      block.children.push(child);
      open.push(child);
    } else if (edge) open.pop();
    else if (line.trim()) block.lines.push(line);
  }
  return root.children[0] ?? root;
}

export function writeBlock({ name, lines, children }: Block): string {
  return `BEGIN:${name}\r\n${lines.map((line) => `${line}\r\n`).join('')}${children.map(writeBlock).join('')}END:${name}\r\n`;
}
