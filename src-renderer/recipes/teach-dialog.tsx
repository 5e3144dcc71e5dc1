import { useState, type ReactNode } from 'react';
import { allergyName, type Doubt } from '#shared/safety.ts';
import { t } from '#shared/text.ts';
import { attempt, offerUndo } from '../core/index.ts';
import { Button, Checkbox, Dialog } from '../ui/index.ts';

/** Asks only about what this household avoids. The answer holds for every recipe with that food. */
export function TeachDialog({
  doubt: { name, reason, about },
  onClose,
}: {
  doubt: Doubt;
  onClose: () => void;
}): ReactNode {
  const ofAllergy = reason === 'unknownAllergy';
  const [holds, setHolds] = useState(ofAllergy ? about : []);

  async function teach(): Promise<void> {
    const taught = await attempt('recipes.teach', {
      name,
      holds,
      lacks: about.filter((each) => !holds.includes(each)),
    });
    if (!taught) return;
    onClose();
    offerUndo(t('members.teach.done', { name }), taught.value.undoId);
  }

  const answer = ofAllergy
    ? 'members.teach.wordOnly'
    : holds.length > 0
      ? 'common.save'
      : 'members.teach.none';
  return (
    <Dialog
      title={t(ofAllergy ? 'members.teach.allergyTitle' : 'members.teach.title', { name })}
      description={t(`members.teach.${reason}`)}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>{t('common.cancel')}</Button>
          <Button variant="primary" onClick={() => void teach()}>
            {t(answer, { count: about.length })}
          </Button>
        </>
      }
    >
      {!ofAllergy && (
        <div className="grid grid-cols-2 gap-3">
          {about.map((each) => (
            <label key={each} className="flex items-center gap-2 wrap-anywhere">
              <Checkbox
                checked={holds.includes(each)}
                onChange={(ticked) =>
                  setHolds(ticked ? [...holds, each] : holds.filter((other) => other !== each))
                }
              />
              {allergyName(each)}
            </label>
          ))}
        </div>
      )}
    </Dialog>
  );
}
