// Requests for one event, as strangers wrote them, with no model. See docs/benchmarks.md.
import { addDays, comingWeekday } from '#shared/dates/index.ts';
import { foldedWords } from '#shared/fold.ts';
import { dataPath, readJsonLines, share } from './support.ts';
import { openHousehold } from './tasks/attempt.ts';
import { NOW } from './tasks/household.ts';
import { SYSTEMS } from './tasks/systems.ts';
import { add } from './tasks/task.ts';

interface Row {
  text: string;
  title: string;
  /** "today", "tomorrow", a weekday or MM-DD. */
  day: string;
  time: string;
}

const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];
const TODAY = new Date(NOW).toISOString().slice(0, 10);

function dateOf(day: string): string {
  if (/^\d/.test(day))
    return (
      [0, 1].map((years) => `${Number(TODAY.slice(0, 4)) + years}-${day}`).find((date) => date >= TODAY) ??
      day
    );
  return WEEKDAYS.includes(day)
    ? comingWeekday(TODAY, WEEKDAYS.indexOf(day) + 1)
    : addDays(TODAY, day === 'tomorrow' ? 1 : 0);
}

export async function run(): Promise<void> {
  const rows = readJsonLines<Row>(dataPath('reader', 'events.jsonl'));
  const household = await openHousehold();
  let [right, wrong] = [0, 0];
  try {
    for (const { text, title, day, time } of rows) {
      // The event's title must hold every word of the label's.
      const name = new RegExp(
        foldedWords(title)
          .map((word) => `(?=.*${word})`)
          .join(''),
      );
      const changes = [add('event', name, { start: `${dateOf(day)} ${time}`, next: '' })];
      const result = await household.attempt(
        { turns: [text], reference: [], changes, facts: [] },
        SYSTEMS.reader,
      );
      right += Number(result.right);
      wrong += Number(result.wrongWrites.length > 0);
    }
  } finally {
    household.close();
  }
  console.log(`Events with no model: ${share(right, rows.length)} right, ${share(wrong, rows.length)} wrong`);
}
