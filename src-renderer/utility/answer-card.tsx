import { clsx } from 'clsx';
import { Calculator, Copy, Dices, Languages, Ruler } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AnswerCard } from '#shared/cards.ts';
import { t } from '#shared/text.ts';
import { platform, reported } from '../core/index.ts';
import { CardFrame, IconButton, toast } from '../ui/index.ts';

const icons = { sum: Calculator, units: Ruler, dice: Dices, translation: Languages };
const LONGEST_HEADLINE = 40;
const LONGEST_TITLE = 200;

async function copy(answer: string): Promise<void> {
  if (await reported(platform.copy(answer.replace(/^≈ /, '')))) toast(t('common.copied'));
}

export function AnswerCardView({
  card: { topic, question, answer, detail },
}: {
  card: AnswerCard;
}): ReactNode {
  return (
    <CardFrame
      icon={icons[topic]}
      title={question.length > LONGEST_TITLE ? `${question.slice(0, LONGEST_TITLE)}…` : question}
      actions={
        <IconButton size="sm" icon={Copy} label={t('utility.card.copy')} onClick={() => void copy(answer)} />
      }
    >
      <div className="max-h-64 overflow-y-auto wrap-anywhere tabular-nums">
        <p
          dir="auto"
          className={clsx(
            'whitespace-pre-wrap',
            answer.length > LONGEST_HEADLINE ? 'text-md' : 'text-2xl font-semibold tracking-tight',
          )}
        >
          {answer}
        </p>
        {detail && <p className="mt-1 text-muted">{detail}</p>}
      </div>
    </CardFrame>
  );
}
