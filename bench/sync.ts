import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { stringify } from 'yaml';
import { type Core, openCore } from '#main/core.ts';
import { DAY, HOUR, midnightOf, stampOf } from '#main/household/calendar/wall.ts';
import { startRelay } from '#tests/support/calendar-relay.ts';
import { type CalendarServer, PASSWORD, startCalendarServer, USER } from '#tests/support/calendar-servers.ts';

const EVENTS = 5000;
const LOGIN = { user: USER, passwordEnv: 'HEARTH_BENCH_DAV' };
const ZONE = `BEGIN:VTIMEZONE\nTZID:Europe/Berlin
BEGIN:DAYLIGHT\nDTSTART:19810329T020000\nRRULE:FREQ=YEARLY;BYMONTH=3;BYDAY=-1SU\nTZOFFSETFROM:+0100\nTZOFFSETTO:+0200\nEND:DAYLIGHT
BEGIN:STANDARD\nDTSTART:19961027T030000\nRRULE:FREQ=YEARLY;BYMONTH=10;BYDAY=-1SU\nTZOFFSETFROM:+0200\nTZOFFSETTO:+0100\nEND:STANDARD
END:VTIMEZONE`;

/** Spread over five years. Each has a zone, an attendee and an alarm, and one in twenty repeats. */
function eventText(number: number): string {
  const start = midnightOf(Date.now()) + (365 - ((number * 7919) % 1825)) * DAY + (7 + (number % 13)) * HOUR;
  return [
    `BEGIN:VCALENDAR\nVERSION:2.0\nPRODID:bench\n${ZONE}`,
    `BEGIN:VEVENT\nUID:event-${number}\nDTSTAMP:20260101T000000Z\nSUMMARY:Event ${number}`,
    `DTSTART;TZID=Europe/Berlin:${stampOf(start)}\nDTEND;TZID=Europe/Berlin:${stampOf(start + HOUR)}`,
    'LOCATION:High Street\nDESCRIPTION:Bring the forms and something to drink\nATTENDEE;CN=Ana:mailto:ana@example.org',
    ...(number % 20 === 0 ? ['RRULE:FREQ=WEEKLY;COUNT=30'] : []),
    'BEGIN:VALARM\nACTION:DISPLAY\nDESCRIPTION:Soon\nTRIGGER:-PT15M\nEND:VALARM\nEND:VEVENT\nEND:VCALENDAR\n',
  ].join('\n');
}

/** Uploads would take many minutes, so the files are put in place, and listed until Radicale has indexed them all. */
async function fill(server: CalendarServer, url: string, count: number): Promise<void> {
  const folder = join(server.folder, 'data', 'collection-root', new URL(url).pathname);
  for (let number = 1; number <= count; number++) {
    writeFileSync(join(folder, `${number}.ics`), eventText(number));
    if (number % 1000 === 0 || number === count) await (await server.ask('GET', url)).text();
  }
}

async function timeSync(core: Core): Promise<{ seconds: number; longest: number }> {
  const held = monitorEventLoopDelay({ resolution: 1 });
  held.enable();
  const started = performance.now();
  const [calendar] = await core.call('sync.run', {});
  held.disable();
  if (calendar?.problem) throw new Error(calendar.problem);
  return { seconds: (performance.now() - started) / 1000, longest: held.max / 1e6 };
}

/** `npm run bench -- sync --events 500` tries a smaller calendar. */
export async function run([flag, value]: string[]): Promise<void> {
  const count = flag === '--events' ? Number(value) : EVENTS;
  const server = await startCalendarServer('Radicale');
  const home = mkdtempSync(join(tmpdir(), 'hearth-bench-'));
  process.env.HEARTH_BENCH_DAV = PASSWORD;
  const core = openCore(home);
  const url = await server.newCalendar();
  const relay = await startRelay(url);
  try {
    await fill(server, url, count);
    // As in the app, the calendar is found before it is synced.
    const [found] = await core.call('sync.find', { url: relay.url, ...LOGIN });
    writeFileSync(
      join(home, 'config.yaml'),
      stringify({ calendars: { family: { url: found?.url, ...LOGIN } } }),
    );
    const first = await timeSync(core);
    const stored = (await core.call('calendar.export', {})).split('BEGIN:VEVENT').length - 1;
    console.log(
      `First sync from Radicale: ${stored} of ${count} events in ${first.seconds.toFixed(1)} s (target 30)`,
    );
    console.log(`  longest hold of the main thread: ${first.longest.toFixed(0)} ms (target 50)`);
    relay.methods.length = 0;
    const again = await timeSync(core);
    console.log(
      `  nothing new: ${relay.methods.length} request (target 1), in ${again.seconds.toFixed(1)} s`,
    );
  } finally {
    relay.close();
    await core.close();
    await server.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}
