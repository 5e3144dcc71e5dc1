import { Flame, LayoutGrid, List, Search, SquarePen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { AgentSummary } from '#shared/commands/agents.ts';
import { t } from '#shared/text.ts';
import { navigate, useNavigation } from '../core/index.ts';
import { MODIFIER, useShortcut } from '../core/use-shortcut.ts';
import { screensFor, type ScreenEntry } from '../screens.ts';
import { IconButton, useMedia } from '../ui/index.ts';
import { SidebarIcon, SidebarLink } from './sidebar-link.tsx';

const FOLDED = 'sidebar-folded';

interface SidebarProps {
  agents: AgentSummary[];
  onSearch: () => void;
  /** The conversations. */
  children: ReactNode;
}

export function Sidebar({ agents, onSearch, children }: SidebarProps): ReactNode {
  const { screen, params } = useNavigation();
  const [chosen, setChosen] = useState(() => localStorage.getItem(FOLDED));
  // Until the user chooses, the household's links shrink to icons where they would crowd out the conversations.
  const low = useMedia('(height < 640px)');
  const folded = chosen === null ? low : chosen === 'true';
  const toggle = (): void => {
    localStorage.setItem(FOLDED, String(!folded));
    setChosen(String(!folded));
  };
  useShortcut('n', () => navigate('chat'));
  const links = (section: ScreenEntry['section'], Link: typeof SidebarLink): ReactNode =>
    screensFor(agents)
      .filter((entry) => entry.section === section)
      .map(({ id, icon, label }) => (
        <Link key={id} icon={icon} label={t(label)} current={screen === id} onClick={() => navigate(id)} />
      ));

  return (
    <nav
      aria-label={t('common.sidebar')}
      className="flex w-48 shrink-0 flex-col gap-0.5 overflow-y-auto border-r bg-sunken p-2 select-none min-[900px]:w-60 print:hidden"
    >
      <div className="mb-2 flex h-8 shrink-0 items-center gap-2 pl-2 text-md font-semibold tracking-tight">
        <Flame className="size-4.5 fill-accent/20 stroke-2 text-accent" />
        <span className="flex-1">{t('common.appName')}</span>
        <IconButton
          icon={folded ? List : LayoutGrid}
          label={t(folded ? 'common.unfoldSidebar' : 'common.foldSidebar')}
          className="-mr-2"
          onClick={toggle}
        />
        <IconButton icon={Search} label={t('palette.open', { modifier: MODIFIER })} onClick={onSearch} />
      </div>
      <SidebarLink
        icon={SquarePen}
        label={t('common.newChat')}
        current={screen === 'chat' && !params.conversationId}
        onClick={() => navigate('chat')}
      />
      {folded ? (
        <div className="grid shrink-0 grid-cols-[repeat(4,auto)] justify-between gap-y-0.5">
          {links('household', SidebarIcon)}
        </div>
      ) : (
        links('household', SidebarLink)
      )}
      {children}
      <div className="flex shrink-0 justify-between">{links('system', SidebarIcon)}</div>
    </nav>
  );
}
