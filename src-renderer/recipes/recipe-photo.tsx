import { clsx } from 'clsx';
import {
  Beef,
  CakeSlice,
  CookingPot,
  Drumstick,
  EggFried,
  Fish,
  type LucideIcon,
  Pizza,
  Salad,
  Sandwich,
  Soup,
  Utensils,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { dishLook } from '#shared/dish-look.ts';
import type { DishLook } from '#shared/language/course-words.ts';
import { photoAddress } from '#shared/photos.ts';

const ICONS: Record<DishLook, LucideIcon> = {
  soup: Soup,
  salad: Salad,
  pizza: Pizza,
  fish: Fish,
  egg: EggFried,
  poultry: Drumstick,
  meat: Beef,
  cake: CakeSlice,
  bread: Sandwich,
  pot: CookingPot,
};
/** Paprika, saffron, olive, sage, plum, terracotta and slate. */
const HUES = [30, 85, 115, 160, 350, 55, 240];

interface RecipePhotoProps {
  title: string;
  photo: string | null | undefined;
  size?: 'full' | 'thumbnail';
  /** Gives it its width and height. */
  className: string;
}

/** Without a photo it draws a plate with that kind of dish, in a colour that the title always gets. */
export function RecipePhoto({ title, photo, size = 'thumbnail', className }: RecipePhotoProps): ReactNode {
  const [broken, setBroken] = useState<string>();
  if (photo && photo !== broken) {
    return (
      <img
        alt=""
        src={photoAddress(photo, size)}
        decoding="async"
        draggable={false}
        onError={() => setBroken(photo)}
        className={clsx('shrink-0 bg-hover object-cover', className)}
      />
    );
  }
  const hash = new TextEncoder().encode(title).reduce((sum, byte) => (sum * 31 + byte) % 65_521, 0);
  const look = dishLook(title);
  const Icon = look ? ICONS[look] : Utensils;
  const tint = (share: number): string =>
    `color-mix(in oklab, oklch(0.66 0.12 ${HUES[hash % HUES.length] ?? 0}) ${share}%, var(--color-surface))`;
  return (
    <span
      aria-hidden
      className={clsx('flex shrink-0 items-center justify-center', className)}
      style={{ background: `linear-gradient(140deg, ${tint(18)}, ${tint(36)})`, color: tint(100) }}
    >
      <span
        className="flex aspect-square h-3/5 items-center justify-center rounded-full shadow-card"
        style={{
          background: `radial-gradient(closest-side, ${tint(4)} 73%, ${tint(24)} 75%, ${tint(9)} 77%)`,
        }}
      >
        <Icon className="size-2/5 stroke-[1.5]" />
      </span>
    </span>
  );
}
