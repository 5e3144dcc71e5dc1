import type { ComponentType } from 'react';
import type { SettingsState } from '#shared/commands/settings.ts';
import type { TextKey } from '#shared/text.ts';
import { Backups } from '../backups/backups.tsx';
import { Servers } from '../mcp/servers.tsx';
import { Privacy } from '../privacy/privacy.tsx';
import { Access } from './access/access.tsx';
import { Agents } from './agents.tsx';
import { DatesAndUnits } from './dates-and-units.tsx';
import { Folders } from './folders.tsx';
import { General } from './general.tsx';
import { Models } from './models.tsx';
import { Permissions } from './permissions.tsx';
import { Phones } from './phones/phones.tsx';
import { Skills } from './skills.tsx';

interface Section {
  /** `navigate('settings', { section: id })` opens it. */
  id: string;
  label: TextKey;
  view: ComponentType<SettingsState>;
  /** The labels of its settings, which the palette finds one by one. */
  settings?: TextKey[];
}

export const sections: [Section, ...Section[]] = [
  {
    id: 'general',
    label: 'settings.general.title',
    view: General,
    settings: [
      'settings.general.language',
      'settings.general.theme',
      'settings.general.shortcut',
      'settings.general.login',
      'settings.general.timeout',
      'settings.general.dataFolder',
    ],
  },
  {
    id: 'dates',
    label: 'members.household.datesAndUnits',
    view: DatesAndUnits,
    settings: ['members.household.timeZone', 'members.household.firstWeekday', 'members.household.units'],
  },
  { id: 'phones', label: 'phones.settings.title', view: Phones, settings: ['phones.settings.enabled'] },
  {
    id: 'models',
    label: 'settings.models.title',
    view: Models,
    settings: ['settings.endpoints.title', 'settings.profiles.title', 'setup.space.title'],
  },
  {
    id: 'privacy',
    label: 'privacy.title',
    view: Privacy,
    settings: [
      'privacy.localOnly.label',
      'privacy.grants.title',
      'privacy.budget.title',
      'privacy.log.title',
    ],
  },
  { id: 'agents', label: 'settings.agents.title', view: Agents },
  { id: 'skills', label: 'skills.title', view: Skills },
  { id: 'mcp', label: 'mcp.title', view: Servers },
  { id: 'folders', label: 'settings.folders.title', view: Folders },
  { id: 'permissions', label: 'settings.permissions.title', view: Permissions },
  {
    id: 'access',
    label: 'access.title',
    view: Access,
    settings: ['access.mcp.title', 'access.api.enabled', 'access.api.port', 'access.tokens.title'],
  },
  {
    id: 'data',
    label: 'backups.title',
    view: Backups,
    settings: [
      'backups.export.title',
      'backups.restore.title',
      'backups.daily.title',
      'backups.second.title',
    ],
  },
];
