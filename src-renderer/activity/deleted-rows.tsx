import {
  BookOpen,
  CalendarDays,
  CalendarSync,
  File,
  FileClock,
  Folder,
  ListChecks,
  Refrigerator,
  ShoppingBasket,
  Undo2,
  User,
  UtensilsCrossed,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Deletion } from '#shared/commands/deleted.ts';
import type { TrashItem } from '#shared/commands/files.ts';
import { t } from '#shared/text.ts';
import { attempt } from '../core/index.ts';
import { formatSize } from '../files/format.ts';
import { Badge, Button, toast } from '../ui/index.ts';
import { Time } from './by-day.tsx';

const ICONS: Record<Deletion['kind'], LucideIcon> = {
  member: User,
  recipe: BookOpen,
  event: CalendarDays,
  subscription: CalendarSync,
  chore: ListChecks,
  meal: UtensilsCrossed,
  list: ShoppingBasket,
  items: ShoppingBasket,
  pantry: Refrigerator,
  rule: Zap,
};

interface RowProps {
  icon: LucideIcon;
  name: string;
  detail: string;
  /** Shown on hovering, since the row may cut it short. */
  whole: string;
  at: number;
  badge?: ReactNode;
  onRestore: () => Promise<void>;
}

function Row({ icon: Icon, name, detail, whole, at, badge, onRestore }: RowProps): ReactNode {
  const [busy, setBusy] = useState(false);
  const restore = (): void => {
    setBusy(true);
    void onRestore().finally(() => setBusy(false));
  };
  return (
    <div className="flex items-center gap-3 px-4 py-2.5">
      <span className="grid size-7 shrink-0 place-items-center rounded-lg bg-hover text-muted">
        <Icon />
      </span>
      <div title={whole} className="min-w-0 flex-1 *:truncate">
        <p className="font-medium">{name}</p>
        <p className="text-muted">{detail}</p>
      </div>
      {badge}
      <Time at={at} />
      <Button
        size="sm"
        icon={Undo2}
        busy={busy}
        aria-label={t('activity.trash.restoreNamed', { name })}
        onClick={restore}
      >
        {t('activity.trash.restore')}
      </Button>
    </div>
  );
}

function nameOf(path: string): string {
  return path.split(/[/\\]/).at(-1) ?? path;
}

export function FileRow({ item: { id, path, reason, at, bytes, contents } }: { item: TrashItem }): ReactNode {
  const name = nameOf(path);
  const facts = [
    formatSize(bytes),
    contents !== null && t('files.card.count', { count: contents }),
    path.slice(0, -name.length - 1),
  ];

  async function restore(): Promise<void> {
    const restored = (await attempt('trash.restore', { id }))?.value.path;
    if (!restored) return;
    const key = restored === path ? 'activity.trash.restored' : 'activity.trash.renamed';
    toast(t(key, { name, as: nameOf(restored) }));
  }

  return (
    <Row
      icon={reason === 'replaced' ? FileClock : contents === null ? File : Folder}
      name={name}
      detail={facts.filter(Boolean).join(' · ')}
      whole={path}
      at={at}
      badge={reason === 'replaced' && <Badge>{t('activity.trash.earlierVersion')}</Badge>}
      onRestore={restore}
    />
  );
}

export function DeletionRow({ item: { id, kind, name, at } }: { item: Deletion }): ReactNode {
  async function restore(): Promise<void> {
    if (await attempt('deleted.restore', { id })) toast(t('activity.trash.restored', { name }));
  }

  const detail = t(`activity.trash.kinds.${kind}`);
  return <Row icon={ICONS[kind]} name={name} detail={detail} whole={name} at={at} onRestore={restore} />;
}
