import { useState, type ReactNode } from 'react';
import type { Undoable } from '#shared/commands/define.ts';
import type { CommandInput } from '#shared/commands/index.ts';
import { messageOf } from '#shared/errors.ts';
import type { Need } from '#shared/shopping.ts';
import { t } from '#shared/text.ts';
import { offerUndo, useQuery } from '../core/index.ts';
import { Banner, Button, Dialog, QueryView } from '../ui/index.ts';
import { NeedList } from './need-list.tsx';

interface ShopDialogProps {
  dishes: CommandInput<'menu.needs'>['dishes'];
  /** Given the names that the user unticked as at home, and those that they ticked as not. */
  onShop: (corrections: { have: string[]; need: string[] }) => Promise<Undoable>;
  onClose: () => void;
}

/** Shows what shopping for some dishes will add, before it does. */
export function ShopDialog({ dishes, onShop, onClose }: ShopDialogProps): ReactNode {
  const query = useQuery('menu.needs', { dishes });
  const [toggled, setToggled] = useState<string[]>([]);
  const [error, setError] = useState<string>();
  const needs = query.data ?? [];
  const isAdded = ({ name, atHome }: Need): boolean => atHome === toggled.includes(name);
  const count = needs.filter(isAdded).length;

  async function shop(): Promise<void> {
    const names = (atHome: boolean): string[] =>
      needs.filter((need) => need.atHome === atHome && toggled.includes(need.name)).map(({ name }) => name);
    const { undoId } = await onShop({ have: names(false), need: names(true) });
    offerUndo(t('menu.shop.done', { count }), undoId);
  }

  return (
    <Dialog
      shape="wide"
      title={t('menu.shop.button')}
      description={t('menu.shop.description')}
      onSubmit={() => void shop().then(onClose, (cause: unknown) => setError(messageOf(cause)))}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>{t('common.cancel')}</Button>
          <Button autoFocus type="submit" variant="primary">
            {count > 0 ? t('menu.shop.confirm', { count }) : t('common.save')}
          </Button>
        </>
      }
    >
      <QueryView query={query}>
        {({ length }) =>
          length === 0 ? (
            <p>{t('menu.shop.nothing')}</p>
          ) : (
            <NeedList
              needs={needs}
              isAdded={isAdded}
              onToggle={({ name }) =>
                setToggled(
                  toggled.includes(name) ? toggled.filter((other) => other !== name) : [...toggled, name],
                )
              }
            />
          )
        }
      </QueryView>
      {error && <Banner tone="danger">{error}</Banner>}
    </Dialog>
  );
}
