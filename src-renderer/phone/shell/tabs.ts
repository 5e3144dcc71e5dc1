import {
  CalendarDays,
  ListChecks,
  type LucideIcon,
  MessageCircle,
  ShoppingBasket,
  Sun,
  UtensilsCrossed,
} from 'lucide-react';
import type { ComponentType } from 'react';
import type { PhoneSession } from '#shared/phones/devices.ts';
import { lazyPart } from '../../core/lazy-part.ts';
import { AskTab } from '../screens/ask-tab.tsx';
import { ChoresScreen } from '../screens/chores.tsx';
import { MenuScreen } from '../screens/menu.tsx';
import { ShoppingScreen } from '../screens/shopping.tsx';
import { TodayScreen } from '../screens/today.tsx';

export interface Tab {
  /** As on the desktop, so that a shared part's `navigate` leads to it. */
  id: 'today' | 'shopping' | 'chores' | 'menu' | 'calendar' | 'chat';
  icon: LucideIcon;
  view: ComponentType<PhoneSession>;
}

const TABS: Tab[] = [
  { id: 'today', icon: Sun, view: TodayScreen },
  { id: 'shopping', icon: ShoppingBasket, view: ShoppingScreen },
  { id: 'chores', icon: ListChecks, view: ChoresScreen },
  { id: 'menu', icon: UtensilsCrossed, view: MenuScreen },
  {
    id: 'calendar',
    icon: CalendarDays,
    view: lazyPart(() => import('../screens/agenda.tsx'), 'AgendaScreen'),
  },
  { id: 'chat', icon: MessageCircle, view: AskTab },
];

export function tabsFor({ device, switchedOff }: PhoneSession): Tab[] {
  return TABS.filter(({ id }) =>
    device.listOnly ? id === 'shopping' : id === 'chat' || !switchedOff.includes(id),
  );
}
