import { PlugZap } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { CommandInput } from '#shared/commands/index.ts';
import { PRESETS, type Preset, type PresetName } from '#shared/endpoints.ts';
import { messageOf } from '#shared/errors.ts';
import { modelTitle } from '#shared/installing.ts';
import type { Settings } from '#shared/settings.ts';
import { t } from '#shared/text.ts';
import { attempt, call } from '../core/index.ts';
import { Banner, Button, Field, Input, Segmented, toast, type Tone } from '../ui/index.ts';
import { blankDraft, draftOf, readDraft, withAddress, type Draft } from './endpoint-draft.ts';
import { EndpointKey } from './endpoint-key.tsx';
import { EndpointKind, familyOf } from './endpoint-kind.tsx';
import { FoldOut } from './fold-out.tsx';
import { NameDialog } from './name-dialog.tsx';

interface EndpointDialogProps {
  settings: Settings;
  /** The endpoint to edit. Without it, one is added. */
  name?: string;
  onClose: () => void;
}

interface Verdict {
  tone: Tone;
  text: string;
}

interface WhoseProps {
  host: string;
  whose: Draft['whose'];
  unanswered: boolean;
  onChange: (whose: Draft['whose']) => void;
}

async function testConnection(input: CommandInput<'endpoints.test'>): Promise<Verdict> {
  try {
    const { models } = await call('endpoints.test', input);
    if (!models) return { tone: 'warning', text: t('providers.health.noList') };
    return { tone: 'success', text: t('providers.test.works', { count: models.length }) };
  } catch (error) {
    return { tone: 'danger', text: messageOf(error) };
  }
}

function Whose({ host, whose, unanswered, onChange }: WhoseProps): ReactNode {
  const question = t('providers.whose.question', { host });
  return (
    <div className="space-y-2 rounded-xl bg-sunken p-3 wrap-anywhere">
      <p className="font-medium">{question}</p>
      <p className="text-xs text-muted">{t('providers.whose.hint')}</p>
      <Segmented<Draft['whose']>
        label={question}
        value={whose}
        options={(['mine', 'other'] as const).map((value) => ({
          value,
          label: t(`providers.whose.${value}`),
        }))}
        onChange={onChange}
      />
      {unanswered && (
        <p role="alert" className="text-xs text-danger">
          {t('providers.whose.unanswered')}
        </p>
      )}
    </div>
  );
}

export function EndpointDialog({ settings, name, onClose }: EndpointDialogProps): ReactNode {
  const saved = name ? settings.endpoints[name] : undefined;
  const [draft, setDraft] = useState(saved ? draftOf(saved) : blankDraft('ollama'));
  const [tried, setTried] = useState(false);
  // A verdict is about the draft that was tested, and goes with the next edit.
  const [test, setTest] = useState<{ of: Draft; verdict?: Verdict }>();
  const { endpoint, asksAbout, fault } = readDraft(draft, saved);
  const shown = tried ? fault : undefined;
  const tested = test?.of === draft ? test : undefined;
  const family = familyOf(draft.kind);
  const preset: Preset = PRESETS[draft.kind];
  const knownAs = name ?? t(`providers.kind.${draft.kind}`);
  const key = draft.key || undefined;

  function choose(kind: PresetName): void {
    const sameMachine = family === 'server' && familyOf(kind) === 'server' && draft.address !== '';
    setDraft(sameMachine ? { ...draft, kind } : blankDraft(kind));
  }

  async function onTest(): Promise<void> {
    setTried(true);
    if (!endpoint || fault) return;
    setTest({ of: draft });
    const verdict = await testConnection({ name: knownAs, endpoint, key });
    setTest((latest) => (latest?.of === draft ? { of: draft, verdict } : latest));
  }

  async function onSave(chosen: string): Promise<boolean> {
    setTried(true);
    if (!endpoint || fault) return false;
    const done = await attempt('endpoints.save', { name: chosen, endpoint, key });
    if (done?.value.nowUses)
      toast(t('settings.endpoints.nowUses', { model: modelTitle(done.value.nowUses) }));
    return done !== null;
  }

  const keyFields = endpoint && (
    <EndpointKey
      name={knownAs}
      endpoint={endpoint}
      draft={draft}
      badVariable={shown === 'variable'}
      onChange={setDraft}
    />
  );

  return (
    <NameDialog
      title={name ? t('settings.endpoints.edit', { name }) : t('settings.endpoints.add')}
      name={name}
      taken={Object.keys(settings.endpoints)}
      onSave={onSave}
      onClose={onClose}
    >
      <EndpointKind kind={draft.kind} onChange={choose} />
      {family !== 'builtin' && (
        <>
          <Field
            label={t('providers.address.label')}
            error={shown === 'address' ? t('providers.address.bad') : null}
          >
            <Input
              value={draft.address}
              placeholder={preset.url}
              spellCheck={false}
              onChange={(event) => setDraft(withAddress(draft, event.target.value))}
            />
          </Field>
          {asksAbout && (
            <Whose
              host={asksAbout}
              whose={draft.whose}
              unanswered={shown === 'whose'}
              onChange={(whose) => setDraft({ ...draft, whose })}
            />
          )}
          {family === 'cloud' || saved?.apiKeyEnv
            ? keyFields
            : keyFields && <FoldOut label={t('providers.key.optional')}>{keyFields}</FoldOut>}
          <Button icon={PlugZap} busy={tested && !tested.verdict} onClick={() => void onTest()}>
            {t('providers.test.run')}
          </Button>
          {tested?.verdict && (
            <div ref={(verdict) => verdict?.scrollIntoView({ block: 'nearest' })}>
              <Banner tone={tested.verdict.tone}>{tested.verdict.text}</Banner>
            </div>
          )}
        </>
      )}
    </NameDialog>
  );
}
