import type { ApprovalRequest } from '#shared/run-events.ts';
import { t } from '#shared/text.ts';
import { oneLine } from './one-line.ts';

// A native dialog cannot scroll, and its buttons must stay on screen. The chat shows everything.
const MAX_ITEMS = 8;
/** Shared among the items, so that a single long address is shown whole. */
const ITEM_CHARACTERS = 800;
const MAX_DIFF_LINES = 10;
const DIFF_LINE_CHARACTERS = 72;

function listed(items: string[]): string[] {
  const shown = items.slice(0, MAX_ITEMS);
  const lines = shown.map((item) => `• ${oneLine(item, ITEM_CHARACTERS / shown.length)}`);
  const count = items.length - shown.length;
  return count > 0 ? [...lines, t('desktop.approval.moreItems', { count })] : lines;
}

/** The first lines that a unified diff adds or removes. */
function excerpt(diff: string): string[] {
  const all = diff.split(/\r?\n/);
  const firstHunk = all.findIndex((line) => line.startsWith('@@'));
  const changed = all.slice(firstHunk + 1).filter((line) => /^[+-]/.test(line));
  const lines = changed
    .slice(0, MAX_DIFF_LINES)
    .map((line) => `│ ${line.startsWith('+') ? '+' : '−'} ${oneLine(line.slice(1), DIFF_LINE_CHARACTERS)}`);
  const count = changed.length - lines.length;
  return count > 0 ? [...lines, t('desktop.approval.moreLines', { count })] : lines;
}

/** The words of the dialog. Each line is begun by Hearth, whatever the names and contents in it hold. */
export function approvalText(request: ApprovalRequest): { message: string; detail: string } {
  const { action, detail, items = [], diff = '', folder } = request.preview;
  const asker = oneLine(request.asker, 40);
  const paragraphs = [
    listed(items),
    excerpt(diff),
    detail ? [oneLine(detail, 300)] : [],
    request.canRemember && folder
      ? [t('desktop.approval.alwaysCovers', { asker, folder: oneLine(folder, 120) })]
      : [],
    request.notAlways ? [t(`chat.approval.notAlways.${request.notAlways}`)] : [],
  ];
  return {
    message: t('desktop.approval.question', { asker, action: oneLine(action, 160) }),
    detail: paragraphs
      .filter((lines) => lines.length > 0)
      .map((lines) => lines.join('\n'))
      .join('\n\n'),
  };
}
