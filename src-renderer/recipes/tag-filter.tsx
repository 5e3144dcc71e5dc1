import { Tags } from 'lucide-react';
import type { ReactNode } from 'react';
import { language, t } from '#shared/text.ts';
import { useQuery } from '../core/index.ts';
import { Button, Chip, Menu } from '../ui/index.ts';

const IN_VIEW = 5;

/** The commonest tags and the chosen ones are in view; the rest are in a menu. */
export function TagFilter({
  chosen,
  onChange,
}: {
  chosen: string[];
  onChange: (tags: string[]) => void;
}): ReactNode {
  const all = (useQuery('recipes.tags', {}, ['recipes']).data ?? []).map(({ name }) => name);
  const inView = [...new Set([...all.slice(0, IN_VIEW), ...chosen])];
  const others = all.filter((tag) => !inView.includes(tag)).sort(new Intl.Collator(language()).compare);
  const toggle = (tag: string): void =>
    onChange(chosen.includes(tag) ? chosen.filter((other) => other !== tag) : [...chosen, tag]);

  return (
    <div
      role="group"
      aria-label={t('recipes.form.tags')}
      className="flex w-full flex-wrap items-center gap-1.5 empty:hidden"
    >
      {inView.map((tag) => (
        <Chip key={tag} pressed={chosen.includes(tag)} onClick={() => toggle(tag)}>
          {tag}
        </Chip>
      ))}
      {others.length > 0 && (
        <Menu
          trigger={
            <Button variant="ghost" icon={Tags}>
              {t('recipes.search.moreTags')}
            </Button>
          }
          items={others.map((tag) => ({ label: tag, onSelect: () => toggle(tag) }))}
        />
      )}
    </div>
  );
}
