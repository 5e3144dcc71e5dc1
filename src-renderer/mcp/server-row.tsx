import { Pencil, RotateCw, Sparkles, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ServerState, ServerStatus } from '#shared/commands/mcp.ts';
import type { McpServer } from '#shared/settings.ts';
import { t } from '#shared/text.ts';
import { attempt, platform, reported } from '../core/index.ts';
import { FoldOut } from '../settings/fold-out.tsx';
import { save } from '../settings/save.ts';
import {
  Badge,
  Banner,
  Button,
  ConfirmDialog,
  Field,
  IconButton,
  Switch,
  toast,
  type Tone,
} from '../ui/index.ts';
import { EditDialog } from './edit-dialog.tsx';

interface ServerRowProps {
  status: ServerStatus;
  settings: McpServer;
  /** No agent has any of its tools. */
  unused: boolean;
}

const TONES: Record<ServerState, Tone> = {
  off: 'neutral',
  starting: 'neutral',
  ready: 'success',
  failed: 'danger',
  signIn: 'warning',
};

async function signIn(name: string): Promise<void> {
  const page = (await attempt('mcp.signIn', { name }))?.value;
  if (!page) return;
  if (!page.keychain) toast(t('mcp.signIn.notKept'));
  await reported(platform.openLink(page.url));
}

async function makeSpecialist(name: string): Promise<void> {
  const made = await attempt('mcp.makeSpecialist', { name });
  if (made) toast(t('mcp.specialist.made', { id: made.value }));
}

function Tools({ tools }: Pick<ServerStatus, 'tools'>): ReactNode {
  return (
    <ul tabIndex={0} className="max-h-72 space-y-2 overflow-y-auto pr-2">
      {tools.map(({ name, description, effect }) => (
        <li key={name} className="flex items-start justify-between gap-4 text-xs">
          <div className="min-w-0 wrap-anywhere">
            <p className="font-mono">{name}</p>
            <p className="line-clamp-2 text-muted">{description}</p>
          </div>
          <Badge>{t(`mcp.effects.${effect}`)}</Badge>
        </li>
      ))}
    </ul>
  );
}

export function ServerRow({ status, settings, unused }: ServerRowProps): ReactNode {
  const { name, target, remote, state, problem, tools, log } = status;
  const [open, setOpen] = useState<'edit' | 'remove'>();
  const close = (): void => setOpen(undefined);
  const set = (key: string, on: boolean): void => void save(['mcpServers', name, key], on || null);
  const button = (label: string, work: (name: string) => Promise<void>): ReactNode => (
    <Button size="sm" onClick={() => void work(name)}>
      {label}
    </Button>
  );

  return (
    <div role="group" aria-label={name} className="space-y-3">
      <div className="flex items-center gap-1">
        <div className="min-w-0 flex-1 space-y-0.5 pr-3 wrap-anywhere">
          <p className="flex items-center gap-2 font-medium">
            {name}
            <Badge tone={TONES[state]}>{t(`mcp.states.${state}`)}</Badge>
          </p>
          <p title={target} className="line-clamp-2 font-mono text-xs text-muted">
            {target}
          </p>
        </div>
        <IconButton icon={Pencil} label={t('mcp.edit.title', { name })} onClick={() => setOpen('edit')} />
        <IconButton
          icon={RotateCw}
          label={t('mcp.server.restart', { name })}
          disabled={settings.disabled}
          onClick={() => void attempt('mcp.restart', { name })}
        />
        <IconButton
          icon={Trash2}
          label={t('mcp.server.remove', { name })}
          onClick={() => setOpen('remove')}
        />
        <Switch
          className="ml-2"
          aria-label={t('mcp.server.use', { name })}
          checked={!settings.disabled}
          onChange={(on) => set('disabled', !on)}
        />
      </div>
      {problem && state !== 'off' && (
        <Banner
          tone={state === 'signIn' ? 'warning' : 'danger'}
          action={state === 'signIn' && button(t('mcp.signIn.start'), signIn)}
        >
          {problem}
        </Banner>
      )}
      {unused && (
        <Banner tone="accent" icon={Sparkles} action={button(t('mcp.specialist.make'), makeSpecialist)}>
          {t('mcp.specialist.offer')}
        </Banner>
      )}
      <Field inline label={t('mcp.server.trust')} hint={t('mcp.server.trustHint')}>
        <Switch checked={settings.trusted} onChange={(on) => set('trusted', on)} />
      </Field>
      {remote && (
        <Field inline label={t('mcp.server.allowRemote')} hint={t('mcp.server.allowRemoteHint')}>
          <Switch checked={settings.allowRemote} onChange={(on) => set('allowRemote', on)} />
        </Field>
      )}
      {tools.length > 0 && (
        <FoldOut label={t('mcp.server.tools', { count: tools.length })}>
          <Tools tools={tools} />
        </FoldOut>
      )}
      {log.length > 0 && (
        <FoldOut label={t('mcp.server.log')}>
          <pre
            tabIndex={0}
            className="max-h-56 overflow-y-auto rounded-lg bg-sunken p-3 text-xs wrap-anywhere whitespace-pre-wrap"
          >
            {log.join('\n')}
          </pre>
        </FoldOut>
      )}
      {open === 'edit' && <EditDialog name={name} settings={settings} onClose={close} />}
      {open === 'remove' && (
        <ConfirmDialog
          danger
          title={t('mcp.server.remove', { name })}
          description={t('mcp.server.removeDescription')}
          confirmLabel={t('common.remove')}
          onConfirm={() => void attempt('mcp.remove', { name })}
          onClose={close}
        />
      )}
    </div>
  );
}
