import { language, t } from '../text.ts';
import { addDays, dateOf, type Repeat, type Today } from './days.ts';

const A_MONDAY = '2024-01-01';
const MONTHS = Array.from({ length: 12 }, (_, index) => index + 1);
const NTH = ['first', 'second', 'third', 'fourth', 'last'] as const;
const formats = new Map<string, Intl.DateTimeFormat>();

/** The locale file names the region whose order of day and month goes with its spelling. */
function format(moment: string, options: Intl.DateTimeFormatOptions): string {
  const locale = t('dates.locale');
  const key = JSON.stringify([locale, options]);
  const known = formats.get(key) ?? new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' });
  formats.set(key, known);
  return known.format(new Date(moment));
}

function shortDay(date: string, today: Today): string {
  const year = date.slice(0, 4) === today.date.slice(0, 4) ? undefined : 'numeric';
  const text = format(date, { weekday: 'short', day: 'numeric', month: 'short', year });
  // Vietnamese numbers its weekdays, so there the comma keeps two numbers apart.
  return text.replace(/(?<=\D),/, '');
}

/** "Today", "Tomorrow", "Yesterday" or "Sat 26 Dec", with the year when it is another. */
export function formatDay(date: string, today: Today): string {
  if (date === today.date) return t('dates.today');
  if (date === addDays(today.date, 1)) return t('dates.tomorrow');
  if (date === addDays(today.date, -1)) return t('dates.yesterday');
  return shortDay(date, today);
}

/**
 * The days in a text that `formatDay` wrote, since a model copies them from results. Outside
 * English, short names such as "mar" and "set" are common words, and are safe to read only in this whole form.
 */
export function shownDays(text: string, today: Today): { date: string; shown: string }[] {
  if (language() === 'en') return [];
  const numbers = [...new Set(text.match(/\d+/g))].map(Number);
  const years = new Set([
    Number(today.date.slice(0, 4)),
    ...numbers.filter((year) => year > 1900 && year < 2200),
  ]);
  const days = numbers.filter((day) => day >= 1 && day <= 31);
  const dates = [...years]
    .slice(0, 3)
    .flatMap((year) => MONTHS.flatMap((month) => days.flatMap((day) => dateOf(year, month, day) ?? [])));
  return dates
    .map((date) => ({ date, shown: shortDay(date, today) }))
    .filter(({ shown }) => text.includes(shown));
}

export function formatTime(time: string): string {
  return format(`${A_MONDAY}T${time}Z`, { timeStyle: 'short' });
}

export function formatWeekday(weekday: number, width: 'long' | 'short'): string {
  return format(addDays(A_MONDAY, weekday - 1), { weekday: width });
}

export function formatRepeat({ every, unit, weekdays, nth }: Repeat): string {
  const place = nth && NTH.at(nth < 0 ? nth : nth - 1);
  const interval = t(`dates.every.${unit}`, { count: every });
  if (place) {
    const [weekday] = weekdays;
    const day = weekday
      ? t(`calendar.repeat.${place}`, { weekday: formatWeekday(weekday, 'long') })
      : t('dates.every.lastDay');
    return every === 1 ? day : `${day} (${interval})`;
  }
  if (weekdays.length === 0) return interval;
  if (every === 1 && weekdays.join('') === '12345') return t('dates.every.weekday');
  // Only in English can the short names be read again.
  const width = weekdays.length > 2 && language() === 'en' ? 'short' : 'long';
  const names = weekdays.map((weekday) => formatWeekday(weekday, width));
  const days = new Intl.ListFormat(language()).format(names);
  return every === 1 ? t('dates.every.named', { days }) : t('dates.every.on', { interval, days });
}
