import { expect, test, vi } from 'vitest';
import { formatAction, formatTrigger } from '#shared/rules.ts';
import { ruleFrom } from '#main/automation/spoken-action.ts';
import { readTrigger } from '#main/automation/spoken-trigger.ts';
import { scriptedModel } from '../support/core.ts';
import { daily, household, notify } from './support.ts';
import { actionsOf } from '#tests/support/reading.ts';

const today = { date: '2026-03-04', firstWeekday: 1, time: '12:00', timeZone: 'Europe/Berlin' };
const BRIEFING = 'Notify of today’s events, today’s meals, and the chores that are due';
const PLANNED = 'When a recipe is put on the menu';

test.each([
  ["every Sunday at 6 fill next week's meals", 'Every Sunday at 18:00', 'Fill the menu'],
  ["Fill next week's empty meals on Sundays.", 'Every Sunday at 09:00', 'Fill the menu'],
  ['give me a briefing every morning at 7', 'Every day at 07:00', BRIEFING],
  [
    'at 8pm every Friday remind me of the shopping list',
    'Every Friday at 20:00',
    'Notify of what is still to buy',
  ],
  [
    'on weekdays at 7:15, remind me that the bus goes at 8:05 am',
    'Every weekday at 07:15',
    'Notify: “the bus goes at 8:05 am”',
  ],
  [
    "remind me to plan next week's meals every Sunday evening",
    'Every Sunday at 19:00',
    "Notify: “plan next week's meals”",
  ],
  [
    'make a rule to add milk to the list every 2 weeks',
    'Every 2 weeks at 09:00 (first day: Today)',
    'Ask routed: “add milk to the list”',
  ],
  [
    'every month on the 1st at 10 remind me to pay the rent',
    'Every month at 10:00 (first day: Wed 1 Apr)',
    'Notify: “pay the rent”',
  ],
  ['remind me tomorrow at 9 to call Anna', 'Tomorrow at 09:00', 'Notify: “call Anna”'],
  ['tomorrow remind me to call Anna at 8pm', 'Tomorrow at 20:00', 'Notify: “call Anna”'],
  ['remind me at 8 to put the bins out every Monday', 'Every Monday at 08:00', 'Notify: “put the bins out”'],
  ['remind me in 20 minutes to check the oven', 'Today at 12:20', 'Notify: “check the oven”'],
  ['13个小时后提醒我出发', 'Tomorrow at 01:00', 'Notify: “出发”'],
  ['remind me to stretch at 11', 'Tomorrow at 11:00', 'Notify: “stretch”'],
  ['when a meal is planned, add its ingredients to the shopping list', PLANNED, 'Shop for the menu'],
  ['whenever I plan a meal add the ingredients', PLANNED, 'Shop for the menu'],
  ['notify me when a chore is done', 'When a chore is done', 'Notify: “{{title}}”'],
  [
    'when something is added to the list remind me to take a bag',
    'When something goes on a shopping list',
    'Notify: “take a bag”',
  ],
  [
    'every day at 8 tell me when the next event is',
    'Every day at 08:00',
    'Ask routed: “tell me when the next event is”',
  ],
  [
    'todos los domingos a las 18:00 rellena las comidas de la próxima semana',
    'Every Sunday at 18:00',
    'Fill the menu',
  ],
  [
    'recuérdame sacar la basura cada martes a las 9 de la noche',
    'Every Tuesday at 21:00',
    'Notify: “sacar la basura”',
  ],
  ['cuando planifique una comida, añade sus ingredientes', PLANNED, 'Shop for the menu'],
  [
    "cada dissabte a les 10 recorda'm la llista de la compra",
    'Every Saturday at 10:00',
    'Notify of what is still to buy',
  ],
  ["quan acabi una tasca, avisa'm", 'When a chore is done', 'Notify: “{{title}}”'],
  ['mỗi ngày lúc 7 giờ sáng nhắc tôi uống thuốc', 'Every day at 07:00', 'Notify: “uống thuốc”'],
  ['每周日下午5点安排下周的菜单', 'Every Sunday at 17:00', 'Fill the menu'],
  ['每天晚上8点提醒我吃药', 'Every day at 20:00', 'Notify: “吃药”'],
  ['当家务完成时，通知我', 'When a chore is done', 'Notify: “{{title}}”'],
])('%s', (said, when, does) => {
  const { triggers, rest } = readTrigger(said, today);
  const rule = ruleFrom(rest, triggers[0], today, 'routed');
  expect([formatTrigger(rule.trigger, today), formatAction(rule.action, String)]).toEqual([when, does]);
});

test.each([
  ['give me a briefing every morning at 7', 'add'],
  ['every Friday remove the ticked items from the list', 'add'],
  ['please pause the rule that runs every morning', 'pause'],
  ['switch the briefing back on', 'resume'],
  ['move the daily briefing to 8', 'move'],
])('“%s” is read as %s', async (request, verb) => {
  expect(await actionsOf(request)).toEqual([`automation_${verb}`]);
});

test('a schedule that cannot be kept is refused, and none is guessed', () => {
  expect(() => readTrigger('every 2 hours remind me to drink', today)).toThrow('every 2 hours');
  expect(readTrigger('remind me to drink', today)).toBeNull();
  expect(readTrigger('when it rains, close the window', today)).toBeNull();
});

test.each([
  ['when Sam finishes a chore, notify me', 'Sam'],
  ['notify me when milk is added to the list', 'milk'],
  ['when a chore is done by Sam add ice cream to the list', 'by Sam'],
  ['cuando Ana termine una tarea, avísame', 'Ana'],
])('“%s” has a condition that no rule can keep', (said, words) => {
  expect(() => readTrigger(said, today)).toThrow(`cannot keep the condition “${words}”`);
});

test('rules hold each time and each day that was said, or none is made', async () => {
  const { core } = household();
  const add = async (when: string) =>
    (await core.tool('automation_add', { when, do: 'remind me to stretch' }, 'allow')).text;
  expect(await add('every day at 7 until June')).toContain('only an event can have');
  expect(await add('every day at 7 in term')).toContain('did not understand “term”');
  expect(await core.call('automation.list', {})).toEqual([]);

  await add('every day except Sunday at 8am and 8pm');
  const repeat = { weekdays: [1, 2, 3, 4, 5, 6] };
  expect(await core.call('automation.list', {})).toMatchObject([
    { name: 'Stretch 08:00', trigger: { time: '08:00', repeat } },
    { name: 'Stretch 20:00', trigger: { time: '20:00', repeat } },
  ]);
  expect(await add('2nd Saturday of each month')).toContain(
    'The second Saturday of each month at 09:00\nNotify',
  );
});

test('a rule exists only once the user has confirmed it, every time, and Undo removes it', async () => {
  const model = await scriptedModel();
  const approver = vi.fn().mockResolvedValueOnce('deny').mockResolvedValue('always');
  const { core } = household(undefined, { settings: model.settings(), approver });
  const said = 'every Monday at 8 add milk to the shopping list';
  const call = {
    calls: [['automation_add', { when: 'every Monday at 8', do: 'add milk to the shopping list' }]],
  };
  model.reply(call, { text: 'Very well.' }, call);
  await core.ask(said, { agent: 'automation' });
  expect(await core.call('automation.list', {})).toEqual([]);
  expect(approver.mock.calls[0][0]).toMatchObject({
    canRemember: false,
    preview: {
      items: ['Every Monday at 08:00', expect.stringContaining('Ask Shopping'), 'Next: Mon 9 Mar at 08:00'],
    },
  });

  const { runId } = await core.ask(said, { agent: 'automation' });
  expect(await core.call('automation.list', {})).toMatchObject([{ action: { agent: 'shopping' } }]);
  expect(await core.call('permissions.list', {})).toEqual([]);
  await core.call('activity.undo', { runId });
  expect(await core.call('automation.list', {})).toEqual([]);
});

test.each(['native', 'constrained'])(
  'the schedule is what the user said, whatever a %s model writes',
  async (toolCalls) => {
    const model = await scriptedModel();
    const { core } = household(undefined, { settings: model.settings({ toolCalls }) });
    const args = { do: 'remind me to stretch' };
    const writes = (when: string) =>
      toolCalls === 'native'
        ? { calls: [['automation_add', { ...args, when }]] }
        : { text: JSON.stringify({ automation_add: { ...args, when } }) };
    const options = { agent: 'automation', approve: 'allow', conversationId: crypto.randomUUID() };
    model.reply(writes('tomorrow'), writes('Friday 6'));
    expect((await core.ask('remind me to stretch', options)).of('tool_result')[0].text).toContain(
      'When should it run?',
    );
    await core.ask('every Friday at 6', options);
    expect(await core.call('automation.list', {})).toMatchObject([
      { trigger: { time: '18:00', repeat: { weekdays: [5] } }, action: { text: 'stretch' } },
    ]);
  },
);

test('rules are paused, moved, run and deleted by what people call them', async () => {
  const house = household();
  const { core } = house;
  const sundays = { ...daily('17:00'), repeat: { every: 1, unit: 'week', weekdays: [7] } };
  await house.add(sundays, notify('water'), 'Water the plants');
  await house.add(daily('07:30'), notify('bins'), 'Take out the bins');
  const move = async (when: string) =>
    (await core.tool('automation_move', { rule: 'plants', when }, 'allow')).text;

  await core.tool('automation_pause', { rule: 'the bins rule' });
  await core.tool('automation_run', { rule: 'the Sunday rule' });
  await house.settle();
  expect(house.bodies()).toEqual(['water']);
  expect(await move('at 9')).toContain('Every Sunday at 09:00');
  expect(await move('Saturday')).toContain('Every Saturday at 09:00');
  expect(await move('half an hour later')).toContain('Every Saturday at 09:30');
  expect(await move('a day earlier')).toContain('Every Friday at 09:30');
  expect(await move('to 9')).toContain('Every Friday at 09:00');
  expect(await move('every day')).toContain('Every day at 09:00');
  expect((await core.tool('automation_list')).text).toContain(
    'Take out the bins: Every day at 07:30 (paused)',
  );
  expect(await core.tool('automation_delete', { rule: 'the rule' })).toMatchObject({
    ok: false,
    text: expect.stringContaining('Water the plants; Take out the bins. Which'),
  });
  await core.tool('automation_delete', { rule: 'bins' });
  expect(await core.call('automation.list', {})).toHaveLength(1);
});
