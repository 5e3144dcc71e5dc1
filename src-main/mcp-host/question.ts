import { argumentLines } from '#main/tools/preview.ts';
import type { Tool } from '#main/tools/tool.ts';
import type { Preview } from '#shared/run-events.ts';
import { t, type TextKey } from '#shared/text.ts';
import type { Definition } from './definitions.ts';
import { shortened } from './limits.ts';

const TITLE_CHARACTERS = 64;

/** `read_text_file`, `read-text-file` and `readTextFile` are all "Read text file". */
function inWords(name: string): string {
  return name
    .replace(/(?<=\p{Ll})\p{Lu}(?!\p{Lu})/gu, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/(?<=[\p{L}\d])[_-]+(?=[\p{L}\d])/gu, ' ')
    .replace(/^./, (letter) => letter.toUpperCase());
}

export function titleOf({ name, title, annotations }: Definition): string {
  return shortened(title ?? annotations.title ?? inWords(name), TITLE_CHARACTERS);
}

interface Call extends Pick<Tool, 'effect' | 'onlyReads'> {
  server: string;
  definition: Definition;
}

function consequenceOf({ effect, onlyReads }: Call): TextKey {
  if (onlyReads === 'believed') return 'mcp.approval.reads';
  if (effect === 'external') return 'mcp.approval.external';
  return onlyReads ? 'mcp.approval.saysReads' : 'mcp.approval.irreversible';
}

/** A call of a server's tool, as it is put to the user. The values are shown exactly as they would be sent. */
export function questionOf(call: Call, args: unknown): Preview {
  return {
    action: t('mcp.approval.action', { server: call.server, tool: titleOf(call.definition) }),
    detail: t(consequenceOf(call)),
    items: argumentLines(args, inWords),
    worded: true,
  };
}
