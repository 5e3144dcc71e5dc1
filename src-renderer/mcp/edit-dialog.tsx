import { useState, type ReactNode } from 'react';
import type { McpServer } from '#shared/settings.ts';
import { t } from '#shared/text.ts';
import { call } from '../core/index.ts';
import { Field, Input, SaveDialog, Textarea } from '../ui/index.ts';
import { entryOf, textOf, type EntryText } from './entry-text.ts';

interface EditDialogProps {
  name: string;
  settings: McpServer;
  onClose: () => void;
}

export function EditDialog({ name, settings, onClose }: EditDialogProps): ReactNode {
  const [text, setText] = useState(() => textOf(settings));
  const save = async (): Promise<void> => call('mcp.edit', { name, entry: entryOf(text, settings) });
  const field = (key: keyof EntryText, Control: typeof Input | typeof Textarea, hint?: string): ReactNode => (
    <Field label={t(`mcp.edit.${key}`)} hint={hint}>
      <Control
        value={text[key]}
        spellCheck={false}
        className="font-mono text-xs"
        onChange={({ target }) => setText({ ...text, [key]: target.value })}
      />
    </Field>
  );
  const secrets = t('mcp.edit.secretsHint');
  const lapses = settings.trusted || settings.allowRemote ? t('mcp.edit.trustHint') : undefined;

  return (
    <SaveDialog shape="wide" title={t('mcp.edit.title', { name })} onSave={save} onClose={onClose}>
      {settings.url && !settings.command ? (
        <>
          {field('url', Input, lapses)}
          {field('headers', Textarea, `${t('mcp.edit.headersHint')} ${secrets}`)}
        </>
      ) : (
        <>
          {field('command', Input, lapses)}
          {field('args', Textarea, t('mcp.edit.argsHint'))}
          {field('env', Textarea, `${t('mcp.edit.envHint')} ${secrets}`)}
          {field('cwd', Input)}
        </>
      )}
    </SaveDialog>
  );
}
