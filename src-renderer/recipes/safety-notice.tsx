import { ShieldCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Dish } from '#shared/food/index.ts';
import { describeClash, describeSafety, type Doubt, type Safety } from '#shared/safety.ts';
import { language, t } from '#shared/text.ts';
import { platform, useQuery } from '../core/index.ts';
import { concernOf, lookOf } from '../menu/safety-mark.tsx';
import { Banner, Chip } from '../ui/index.ts';
import { TeachDialog } from './teach-dialog.tsx';

/** How a dish stands with each member who has an allergy or a diet. Nothing when nobody has. */
export function SafetyNotice({ dish: { title, ingredients, steps } }: { dish: Dish }): ReactNode {
  const { data = [] } = useQuery('recipes.check', { title, ingredients, steps }, ['recipes', 'members']);
  if (data.length === 0) return null;
  const having = (status: Safety['status']): Safety[] => data.filter((each) => each.status === status);
  const clashes = (kind: 'allergy' | 'diet'): string[] =>
    data.flatMap(({ member, clashes: all }) =>
      all.filter((clash) => clash.kind === kind).map((clash) => describeClash(member, clash)),
    );
  const clear = having('clear');

  return (
    <div className="space-y-2">
      <Clashes kind="allergy" lines={clashes('allergy')} />
      <Unchecked safety={having('unchecked')} />
      <Clashes kind="diet" lines={clashes('diet')} />
      <p className="flex gap-2 px-3 text-xs text-muted">
        {clear.length > 0 && <ShieldCheck className="text-success" />}
        <span>
          {clear.length > 0 && `${t('members.safety.clear', { names: namesOf(clear) })} `}
          {t('members.conflict.note')}
        </span>
      </p>
    </div>
  );
}

function namesOf(safety: Safety[]): string {
  return new Intl.ListFormat(language()).format(safety.map(({ member }) => member.name));
}

function Clashes({ kind, lines }: { kind: 'allergy' | 'diet'; lines: string[] }): ReactNode {
  const { tone, icon } = lookOf(kind);
  if (lines.length === 0) return null;
  return (
    <Banner tone={tone} icon={icon}>
      {lines.map((line) => (
        <p key={line} className={kind === 'allergy' ? 'font-medium' : undefined}>
          {line}
        </p>
      ))}
    </Banner>
  );
}

/** Each food in doubt is a button, which asks what it contains. */
export function Unchecked({ safety }: { safety: Safety[] }): ReactNode {
  const [teaching, setTeaching] = useState<Doubt>();
  if (safety.length === 0) return null;
  const all = safety.flatMap(({ doubts }) => doubts);
  const doubts = [...new Map(all.map((doubt) => [doubt.name, doubt])).values()].map((doubt) => ({
    ...doubt,
    about: [...new Set(all.flatMap(({ name, about }) => (name === doubt.name ? about : [])))],
  }));
  const grave = safety.some((each) => concernOf(each) === 'unchecked');

  return (
    <Banner tone={grave ? 'warning' : 'neutral'} icon={lookOf('unchecked').icon}>
      {all.some(({ reason }) => reason === 'noIngredients') ? (
        safety.flatMap(describeSafety).join('\n')
      ) : (
        <>
          <p>{t('members.safety.doubts', { names: namesOf(safety) })}</p>
          <div className="mt-2 flex flex-wrap gap-1.5">
            {doubts.map((doubt) => (
              <Chip
                key={doubt.name}
                title={t(`members.teach.${doubt.reason}`)}
                disabled={platform.user !== 'owner'}
                onClick={() => setTeaching(doubt)}
              >
                {doubt.name}
              </Chip>
            ))}
          </div>
        </>
      )}
      {teaching && <TeachDialog doubt={teaching} onClose={() => setTeaching(undefined)} />}
    </Banner>
  );
}
