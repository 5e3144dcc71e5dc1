import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { blankDraft, type EventDraft } from '#shared/calendar.ts';
import { addDays, startOfWeek } from '#shared/dates/index.ts';
import { expect, test, type App } from '#tests/support/app.ts';
import { PASSWORD, startCalendarServer, USER } from '#tests/support/calendar-servers.ts';

async function look(app: App, name: string): Promise<void> {
  for (const theme of ['light', 'dark'] as const) await app.screenshot(`calendar-${name}`, { theme });
}

test('the calendar is kept by hand with no model', async ({ launch }) => {
  const app = await launch({ config: { timeZone: 'Europe/Berlin' } });
  const { page } = app;
  const { date } = await app.call('household.today', {});
  const anna = await app.call('members.save', { name: 'Anna', colour: 'purple', allergies: [], diet: null });
  const tom = await app.call('members.save', { name: 'Tom', colour: 'teal', allergies: [], diet: null });
  const events: Partial<EventDraft>[] = [
    { title: 'Dentist', time: '10:00', endTime: '11:30', place: 'High Street', memberIds: [anna] },
    { title: 'Football', time: '10:30', endTime: '12:00', rule: 'FREQ=WEEKLY', memberIds: [tom] },
    { title: 'Grandma stays', date: addDays(date, -2), memberIds: [anna, tom] },
  ];
  for (const event of events) await app.call('calendar.add', { draft: { ...blankDraft(date), ...event } });
  await page.getByRole('navigation').getByText('Calendar', { exact: true }).click();
  const today = page.getByRole('region', { name: 'Today', exact: true });
  const event = (title: string) => page.getByRole('main').getByRole('button', { name: new RegExp(title) });
  await expect(event('Dentist')).toBeVisible();
  await look(app, 'month');

  await today.getByRole('button', { name: 'New event on Today' }).focus();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('button', { name: 'New event on Tomorrow' })).toBeFocused();
  await page.keyboard.press('t');
  await page.keyboard.press('w');
  await expect(today.getByRole('img', { name: 'Now' })).toBeAttached();
  const [left, right] = [await event('Dentist').boundingBox(), await event('Football').boundingBox()];
  expect((left?.x ?? NaN) + (left?.width ?? NaN)).toBeLessThanOrEqual(right?.x ?? NaN);

  await today
    .getByRole('button', { name: 'New event on Today' })
    .click({ position: { x: 20, y: 14 * 48 + 5 } });
  await page.keyboard.type('Piano');
  await expect(page.getByLabel('Start time')).toHaveValue('14:00');
  await page.getByLabel('Repeat').selectOption({ label: 'Every day' });
  await page.getByLabel('Reminder').selectOption({ label: '30 minutes before' });
  await look(app, 'editor');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await look(app, 'week');

  await today.getByRole('button', { name: /Piano/ }).click();
  await page.getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('button', { name: 'Only this one' }).click();
  await expect(page.getByRole('dialog', { includeHidden: true })).toHaveCount(0);
  await expect(today.getByRole('button', { name: /Piano/ })).toHaveCount(0);
  await page.getByRole('status').filter({ hasText: 'Deleted' }).getByRole('button', { name: 'Undo' }).click();
  await expect(today.getByRole('button', { name: /Piano/ })).toBeVisible();

  await page.getByRole('radio', { name: 'Agenda' }).click();
  await expect(today.getByRole('listitem')).toHaveCount(4);
  await look(app, 'agenda');
  await page.getByRole('group', { name: 'Show events for' }).getByRole('button', { name: 'Tom' }).click();
  await expect(event('Dentist')).toHaveCount(0);
  await page.getByRole('searchbox', { name: 'Search events' }).fill('grand');
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText([/Grandma stays/]);
  await page.getByRole('searchbox', { name: 'Search events' }).clear();

  let body = `BEGIN:VCALENDAR\nX-WR-CALNAME:School\nBEGIN:VEVENT\nSUMMARY:Fair\nDTSTART:${date.replaceAll('-', '')}\nEND:VEVENT\nEND:VCALENDAR`;
  const server = createServer((_, response) => response.end(body))
    .listen(0, '127.0.0.1')
    .unref();
  await once(server, 'listening');
  await page.getByRole('main').getByRole('button', { name: 'More', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Subscriptions…' }).click();
  await page.getByLabel('Address').fill(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  await page.keyboard.press('Enter');
  await expect(page.getByText('1 event, as of')).toBeVisible();
  body = '<html>Sign in</html>';
  await page.getByRole('button', { name: 'Refresh School' }).click();
  await expect(page.getByText('Out of date')).toBeVisible();
  await look(app, 'subscriptions');
  server.close();
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(page.getByRole('alert')).toContainText('“School” could not be refreshed');
  await event('Fair').click();
  await expect(page.getByRole('dialog', { name: 'Fair' })).toContainText('cannot be changed here');
});

test('a calendar is connected, its events are dragged, and a conflict is settled', async ({ launch }) => {
  const [server, app] = await Promise.all([
    startCalendarServer('Radicale'),
    launch({ config: { timeZone: 'UTC' }, env: { DAV: PASSWORD } }),
  ]);
  try {
    const { page } = app;
    const today = await app.call('household.today', {});
    const day = (offset: number) => addDays(startOfWeek(today.date, 1), offset);
    const stamp = (offset: number) => day(offset).replaceAll('-', '');
    const url = await server.newCalendar();
    const put = (uid: string, ...lines: string[]) =>
      server.ask(
        'PUT',
        `${url}${uid}.ics`,
        [
          'BEGIN:VCALENDAR\nVERSION:2.0\nBEGIN:VEVENT',
          `UID:${uid}`,
          ...lines,
          'END:VEVENT\nEND:VCALENDAR\n',
        ].join('\n'),
      );
    const onServer = (uid: string) =>
      expect.poll(async () => (await server.ask('GET', `${url}${uid}.ics`)).text());
    const notes = 'DESCRIPTION:<p>Bring <b>forms</b></p><a href="https://a.invalid">Map</a>';
    await put('vet', 'SUMMARY:Vet', `DTSTART:${stamp(1)}T100000Z`, 'DURATION:PT1H', notes);
    await put('camp', 'SUMMARY:Camp', `DTSTART;VALUE=DATE:${stamp(1)}`, 'DURATION:P3D');
    await app.call('members.save', { name: 'Anna', colour: 'purple', allergies: [], diet: null });
    await app.call('calendar.add', { draft: { ...blankDraft(addDays(today.date, 1)), title: 'Bins out' } });
    await page.getByRole('navigation').getByText('Today', { exact: true }).first().click();
    await expect(page.getByRole('region', { name: 'Events' })).toContainText(/Tomorrow.*Bins out/);
    await look(app, 'today');

    const press = (name: string | RegExp) => page.getByRole('button', { name }).click();
    await page.getByRole('navigation').getByText('Calendar', { exact: true }).click();
    await page.getByRole('main').getByRole('button', { name: 'More', exact: true }).click();
    await page.getByRole('menuitem', { name: 'Sync with other devices…' }).click();
    await press('Connect a calendar');
    await page.getByRole('radio', { name: 'Nextcloud' }).click();
    await page.getByLabel('Address').fill(server.origin);
    await page.getByLabel('User name').fill(USER);
    await page
      .getByLabel(/app password/i)
      .fill((await app.call('sync.canKeepPasswords', {})) ? PASSWORD : 'DAV');
    await look(app, 'connect');
    await press('Find calendars');
    await page.getByLabel(/Whose events/).selectOption({ label: 'Anna' });
    await expect(page.getByRole('dialog')).toContainText('its title, times, place, notes and reminders');
    await look(app, 'choose');
    await press('Allow and connect');
    await expect(page.getByRole('dialog').getByRole('listitem')).toContainText('Synced');
    await look(app, 'synced');
    await press('Close');

    const event = (title: string) =>
      page.getByRole('main').getByRole('button', { name: new RegExp(`^${title}.*Anna`) });
    const cell = async () =>
      (await page.locator(`section[data-day="${day(1)}"]`).boundingBox())?.width ?? NaN;
    async function drag(title: string, grip: 'whole' | 'right' | 'bottom', right: number, down: number) {
      const { x, y, width, height } = await event(title).boundingBox();
      const from = [
        x + (grip === 'right' ? width - 3 : 20),
        y + (grip === 'bottom' ? height - 3 : 8),
      ] as const;
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(from[0] + right, from[1] + down, { steps: 3 });
      await page.mouse.up();
    }
    expect((await event('Camp').boundingBox())?.width).toBeGreaterThan(2.5 * (await cell()));
    await drag('Camp', 'right', await cell(), 0);
    await onServer('camp').toContain(`DTEND;VALUE=DATE:${stamp(5)}`);
    await look(app, 'bars');
    await page.getByRole('radio', { name: 'Week' }).click();
    await drag('Vet', 'whole', await cell(), 24);
    await onServer('vet').toContain(`DTSTART:${stamp(2)}T103000Z`);
    await drag('Vet', 'bottom', 0, 48);
    await onServer('vet').toContain(`DTEND:${stamp(2)}T123000Z`);
    await look(app, 'dragged');

    await event('Vet').click();
    await expect(page.getByLabel('Notes')).toHaveValue('Bring forms\nMap (https://a.invalid)');
    await page.getByLabel('Title').fill('Vet for Rex');
    await look(app, 'synced-editor');
    await put('vet', 'SUMMARY:Vet', `DTSTART:${stamp(3)}T100000Z`, 'DURATION:PT1H', notes);
    await press('Save');
    await press('Compare');
    await look(app, 'conflict');
    await page.getByRole('region', { name: 'On this computer' }).getByRole('button').click();
    await onServer('vet').toMatch(/<b>forms[^]*SUMMARY:Vet for Rex/);
    await expect(event('Vet')).toHaveCount(1);
  } finally {
    await server.close();
  }
});
