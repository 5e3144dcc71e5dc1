import { findIana } from 'windows-iana';
import { foldedWords } from '#shared/fold.ts';
import { clockOf } from '../clock.ts';
import type { Zone } from '../event.ts';
import { readOffset } from './values.ts';

const SHOWN = /^\((?:UTC|GMT) ?(?:([+-])(\d\d?)[:.](\d\d))?\)(.*)/i;
const WINTER_AND_SUMMER = [Date.UTC(2025, 0, 15), Date.UTC(2025, 6, 15)];

function standardOffset(zone: string): number {
  return Math.min(...WINTER_AND_SUMMER.map((instant) => clockOf(zone).wallOf(instant) - instant));
}

/**
 * The zone behind a name as Windows shows it, such as "(UTC-05:00) Eastern Time (US & Canada)". The offset is that of
 * standard time, so the region or a city must say when the clocks change. With neither, they never do.
 */
export function zoneShownAs(name: string): Zone | null {
  const [, sign = '+', hours = '0', minutes = '00', places] = SHOWN.exec(name) ?? [];
  if (places === undefined) return null;
  const offset = readOffset(`${sign}${hours.padStart(2, '0')}${minutes}`);
  const [region = ''] = places.trim().split(/ Time\b/);
  const words = ` ${foldedWords(places).join(' ')} `;
  const isNamed = (zone: string): boolean =>
    words.includes(` ${foldedWords(zone.replace(/.*\//, '')).join(' ')} `);
  const zones = [
    ...[region, `${region}n`].flatMap((each) => findIana(`${each} Standard Time`, '001')),
    ...Intl.supportedValuesOf('timeZone').filter(isNamed),
  ];
  const fixed = [{ start: 0, from: offset, to: offset, rule: null, until: null }];
  return zones.find((zone) => standardOffset(zone) === offset) ?? fixed;
}
