import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { type Core, openCore } from '#main/core.ts';
import { createEvents } from '#main/events/index.ts';
import { readCalendar } from '#main/household/calendar/ics/read.ts';
import { readMoment } from '#main/household/calendar/ics/values.ts';
import { saveSeries } from '#main/household/calendar/import.ts';
import { readRule } from '#main/household/calendar/read-rule.ts';
import { ruleStarts } from '#main/household/calendar/rules.ts';
import { DAY, dateOf, midnightOf, stampOf } from '#main/household/calendar/wall.ts';
import { openStore } from '#main/storage/index.ts';
import { messageOf } from '#shared/errors.ts';
import { dataPath, readJsonLines, share } from './support.ts';
import { inApp, report, ROUNDS, time } from './speed/timing.ts';

interface Expected {
  file: string;
  start: string;
  end: string;
  count: number;
  dates?: string[];
}

const EVENTS = 20_000;
const YEARS = 10;
/** Every day of the large calendar has events, so one on a month's first day shows that the month is in. */
const FIRST_DAY_EVENT = 'main section:first-child button[title]';
const TITLES = ['Dentist', 'Football', 'School run', 'Dinner with friends', 'Piano', 'Cumpleaños', '家长会'];
const RULES = [
  'WEEKLY;COUNT=30',
  'YEARLY',
  'WEEKLY;BYDAY=MO,TH;COUNT=20',
  'MONTHLY',
  'MONTHLY;BYDAY=2TU;COUNT=24',
];

export async function run(): Promise<void> {
  await checkFiles();
  checkRules();
  await timeLargeCalendar();
}

/** Opens a new data folder that holds one calendar file. */
async function withCalendar(
  bytes: Uint8Array,
  name: string,
  work: (core: Core, home: string) => Promise<void>,
): Promise<void> {
  const { series } = readCalendar({ bytes, name });
  const home = mkdtempSync(join(tmpdir(), 'hearth-bench-'));
  writeFileSync(join(home, 'config.yaml'), 'timeZone: UTC');
  const store = openStore(home, createEvents());
  store.transaction(() => saveSeries({ store, now: Date.now }, series, {}));
  store.close();
  const core = openCore(home);
  try {
    await work(core, home);
  } finally {
    await core.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}

async function checkFiles(): Promise<void> {
  const files = readdirSync(dataPath('calendars')).filter((name) => name.endsWith('.ics'));
  const expected = readJsonLines<Expected>(dataPath('calendars', 'expected.jsonl'));
  const refusals: string[] = [];
  let right = 0;
  for (const name of files) {
    await withCalendar(readFileSync(dataPath('calendars', name)), name, async (core) => {
      await core.call('calendar.occurrences', { from: '2010-01-01', to: '2030-01-01' });
      for (const { start, end, count, dates } of expected.filter(({ file }) => file === name)) {
        const found = await core.call('calendar.occurrences', { from: start, to: end });
        const days = found.map((one) => one.start.slice(0, 10));
        if (days.length === count && String(dates ?? days) === String(days)) right++;
      }
    }).catch((error: unknown) => refusals.push(messageOf(error)));
  }
  console.log(`Calendars that import and list: ${share(files.length - refusals.length, files.length)}`);
  for (const refusal of refusals) console.log(`  refused: ${refusal}`);
  console.log(`  expected occurrences: ${share(right, expected.length)}`);
}

/** libical's cases. Their instances leave out a start that the rule does not give, which an event counts, hence one more. */
function checkRules(): void {
  const wallOf = (text: string): number => readMoment(text.trim(), null).wall;
  const cases = readFileSync(dataPath('calendars', 'rrule-cases.txt'), 'utf8')
    .split(/\n\s*\n/)
    .map(
      (block) =>
        Object.fromEntries(block.split('\n').map((line) => line.split(':'))) as Partial<
          Record<string, string>
        >,
    )
    .filter(({ RRULE, INSTANCES = '' }) => RRULE && /^\d/.test(INSTANCES));
  const wrong = cases.filter(({ RRULE = '', DTSTART = '', INSTANCES = '' }) => {
    const { wall: start, allDay } = readMoment(DTSTART, null);
    const wanted = INSTANCES.split(',').map(wallOf);
    const count = Number(/COUNT=(\d+)/.exec(RRULE)?.[1] ?? Infinity);
    try {
      const { rule, until } = readRule(
        RRULE.replace(/COUNT=\d+/, `COUNT=${count + 1}`),
        { start, length: 0, allDay },
        wallOf,
      );
      return (
        String(ruleStarts(rule, start, start, until ?? wanted.at(-1) ?? start).slice(0, count)) !==
        String(wanted)
      );
    } catch {
      return true;
    }
  });
  console.log(`  repeat rules: ${share(cases.length - wrong.length, cases.length)}`);
  for (const { RRULE, DTSTART } of wrong) console.log(`    differs: ${RRULE?.slice(0, 80)} from ${DTSTART}`);
}

/** Spread over ten years that end next year. One in twenty repeats, and two in five of those for ever. */
function largeCalendar(today: number): Uint8Array {
  const events = Array.from({ length: EVENTS }, (_, number) => {
    const day = today + (365 - ((number * 7919) % (YEARS * 365))) * DAY;
    const rule = number % 20 === 0 && RULES[(number / 20) % RULES.length];
    return [
      `BEGIN:VEVENT\nUID:${number}\nSUMMARY:${TITLES[number % TITLES.length]} ${number}`,
      `DTSTART;TZID=Europe/Berlin:${stampOf(day + ((7 + (number % 13)) * DAY) / 24)}\nDURATION:PT1H`,
      'LOCATION:High Street\nDESCRIPTION:Bring the forms and something to drink',
      ...(rule ? [`RRULE:FREQ=${rule}`] : []),
      'END:VEVENT',
    ].join('\n');
  });
  return Buffer.from(['BEGIN:VCALENDAR', ...events, 'END:VCALENDAR'].join('\n'));
}

async function timeLargeCalendar(): Promise<void> {
  const today = midnightOf(Date.now());
  await withCalendar(largeCalendar(today), 'large.ics', async (core, home) => {
    const days = { from: dateOf(today - 21 * DAY), to: dateOf(today + 21 * DAY) };
    console.log(`Calendar of ${EVENTS} events (target: search and opening a month under 100 ms)`);
    await time('list six weeks', () => core.call('calendar.occurrences', days));
    console.log(`    they hold ${(await core.call('calendar.occurrences', days)).length} occurrences`);
    for (const text of ['d', 'dentist', 'high street', '家长']) {
      await time(`search "${text}"`, () => core.call('calendar.search', { text }));
    }
    await core.close();
    await inApp(home, timeScreen);
  });
}

async function timeScreen(page: Page): Promise<void> {
  const link = (name: string): Locator => page.getByRole('navigation').getByText(name, { exact: true });
  const times = { open: [] as number[], turn: [] as number[], search: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    await link('Members').click();
    await page.getByRole('heading', { name: 'Members', level: 1 }).waitFor();
    times.open.push(await link('Calendar').evaluate(untilShown, { selector: FIRST_DAY_EVENT }));
    times.turn.push(
      await page.getByRole('button', { name: 'Earlier' }).evaluate(untilShown, { selector: FIRST_DAY_EVENT }),
    );
    times.search.push(
      await page
        .getByRole('main')
        .getByRole('searchbox')
        .evaluate(untilShown, { selector: 'main li', typed: 'dentist' }),
    );
  }
  report('open the screen', times.open);
  report('turn to another month', times.turn);
  report('search on the screen', times.search);
}

/** Runs in the page: from a click, or typing, to the end of the first frame with a new match for the selector. */
async function untilShown(
  control: HTMLElement,
  { selector, typed }: { selector: string; typed?: string },
): Promise<number> {
  const before = document.querySelector(selector);
  const started = performance.now();
  control.focus();
  if (typed) {
    // React ignores a value that is set through its own setter.
    Reflect.set(HTMLInputElement.prototype, 'value', typed, control);
    control.dispatchEvent(new Event('input', { bubbles: true }));
  } else control.click();
  while ((document.querySelector(selector) ?? before) === before) await new Promise(requestAnimationFrame);
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - started;
}
