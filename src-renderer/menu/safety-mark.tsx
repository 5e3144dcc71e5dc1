import { CircleHelp, Leaf, OctagonAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeSafety, type Safety } from '#shared/safety.ts';
import { t } from '#shared/text.ts';

const LOOKS = {
  allergy: { icon: OctagonAlert, tone: 'danger', colour: 'text-danger' },
  unchecked: { icon: CircleHelp, tone: 'warning', colour: 'text-warning' },
  diet: { icon: Leaf, tone: 'neutral', colour: 'text-muted' },
} as const;

export type Concern = keyof typeof LOOKS;

/** From the gravest to the mildest. */
export const CONCERNS = Object.keys(LOOKS) as Concern[];

export function lookOf(concern: Concern): (typeof LOOKS)[Concern] {
  return LOOKS[concern];
}

/** Only an allergy is a danger, and only a doubt about one is a warning. */
export function concernOf({ status, clashes, member }: Safety): Concern | undefined {
  if (clashes.some(({ kind }) => kind === 'allergy')) return 'allergy';
  if (status === 'clear') return undefined;
  return status === 'unchecked' && member.allergies.length > 0 ? 'unchecked' : 'diet';
}

export function isDangerous(safety: Safety[]): boolean {
  return safety.map(concernOf).includes('allergy');
}

/** An icon for the gravest concern about a dish, which names them all on hovering. */
export function SafetyMark({ safety }: { safety: Safety[] }): ReactNode {
  const concern = CONCERNS.find((each) => safety.map(concernOf).includes(each));
  if (!concern) return null;
  const isClash = safety.some(({ status }) => status === 'clash');
  const Icon = concern === 'diet' && !isClash ? CircleHelp : LOOKS[concern].icon;
  return (
    <span
      role="img"
      aria-label={t(
        concern === 'allergy' ? 'menu.marks.allergy' : isClash ? 'menu.marks.diet' : 'menu.marks.unchecked',
      )}
      title={safety.flatMap(describeSafety).join('\n')}
    >
      <Icon className={`size-3.5 ${LOOKS[concern].colour}`} />
    </span>
  );
}
