// What a family says, answered by the shipped reader with no model.
import { expect, test, vi } from 'vitest';
import { scriptedModel, tempFolder, testCore } from '#tests/support/core.ts';
import { NOW, seed, TIME_ZONE } from '../../bench/tasks/household.ts';
import { readState } from '../../bench/tasks/state.ts';

/** It is Wednesday 10 March 2027, at 10:00. */
async function household(settings = {}, door = {}) {
  const folder = tempFolder();
  const core = testCore({
    settings: { timeZone: TIME_ZONE, folders: [folder], ...settings },
    now: () => NOW,
    ...door,
  });
  await seed(core.call, folder);
  const things = async () =>
    (await readState(core.call, folder)).map((thing) => Object.values(thing).filter(Boolean).join(' | '));
  const before = await things();
  const conversationId = crypto.randomUUID();
  return {
    core,
    say: (text, options = {}) => core.ask(text, { conversationId, approve: 'deny', ...options }),
    async changes() {
      const after = await things();
      return [
        ...before.filter((line) => !after.includes(line)).map((line) => `- ${line}`),
        ...after.filter((line) => !before.includes(line)).map((line) => `+ ${line}`),
      ];
    },
  };
}

const like = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
const shownBy = (run) =>
  run
    .of('tool_result')
    .map(({ text }) => text)
    .join('\n');

test.each([
  ['add milk and 6 eggs to the shopping list', [/- .*eggs/, /\+ .*eggs.* 12/]],
  ['Get clear honey for the list', [/\+ item \| clear honey/]],
  ["take bread from the list and while you're there add jam", [/- item \| bread/, /\+ item \| jam/]],
  [
    'soup for lunch saturday and get croutons',
    [/- .*Greek salad/, /\+ item \| croutons/, /\+ meal .*soup.*03-13 \| lunch/i],
  ],
  ['put the things for the risotto on the shopping list', [/\+ item/, /\+ item/, /\+ item/]],
  ['too tired to cook, chips tonight instead', [/- .*risotto/, /\+ meal \| Chips \| 2027-03-10 \| dinner/]],
  ["switch thursday's and friday's dinners", [/- /, /- /, /Pizza \| 2027-03-11/, /curry \| 2027-03-12/]],
  ['the neighbours are joining us for the paella so make it for 7', [/- meal/, /\+ meal \| Paella .* 7$/]],
  ['remind me on sunday at 8am to call the bank', [/\+ reminder \| Call the bank \| 2027-03-14 08:00/]],
  ['remind me in 20 minutes to check the oven', [/\+ reminder \| Check the oven \| 2027-03-10 10:20/]],
  ['dont let me forget the library books on monday', [/\+ reminder .*library books \| 2027-03-15 09:00/i]],
  ['maya tiene logopeda pasado mañana a las 5', [/\+ event \| Logopeda \| 2027-03-12 17:00/]],
  ['optician monday 11am, sorry I mean tuesday', [/\+ event \| Optician \| 2027-03-16 11:00/]],
  ['make the yoga half an hour earlier', [/- event/, /\+ event \| Yoga \| 2027-03-13 09:30/]],
  ['oscar finally did the hoovering', [/- chore/, /\+ turn \| Vacuum the stairs \| done/, /\+ chore/]],
  ["btw the car's reg is KX19 ABC", [/\+ memory .*KX19 ABC/]],
  ['Tom is allergic to mushrooms', [/- member/, /\+ member \| Tom \| mushrooms/]],
  ['要买豆腐和酱油', [/\+ item/, /\+ item/]],
  ['mua thêm nước mắm', [/\+ item \| nước mắm/]],
  ['Tom es alérgico al kiwi, apúntalo porfa', [/- member/, /\+ member \| Tom \| kiwi/]],
  [
    "The plants are still wet so today we don't water them, skip this time",
    [/- chore/, /\+ turn \| Water the plants \| skipped/, /\+ chore .*2027-03-13/],
  ],
  ['the bins arent done yet', []],
  ['we havent got the coffee yet', []],
  ['no añadas arroz, todavía queda', []],
  ["maybe risotto again next week, we'll see", []],
])('"%s" is done at once', async (request, expected) => {
  const { say, changes } = await household();
  const run = await say(request);
  expect(await changes()).toEqual(like(...expected));
  expect(run.of('agent')[0]).toMatchObject({ instant: true });
  expect([run.of('usage'), run.of('approval'), run.done.status]).toEqual([[], [], 'ok']);
});

test.each([
  ['anything on 2moro', /Dentist/],
  ['does lucy have any allergies', /peanuts/],
  ['is the satay ok for lucy', /^No.*peanut/],
  ['any recipes that take less than half an hour', /^3 found: .*Greek salad/],
  ["what's the alarm code", /7391/],
  ["what's the wifi password", /^Nothing like that is remembered$/],
  ['have the bins been done?', /has not been done/],
  ['who is free on saturday at 10', /something on.*Yoga/],
  ['any clashes this week?', /^Nothing clashes/],
  ['give me the rundown for today', /Swimming[^]*bins[^]*risotto/],
])('"%s" is looked up', async (request, answer) => {
  const { say, changes } = await household();
  expect(shownBy(await say(request))).toMatch(answer);
  expect(await changes()).toEqual([]);
});

test('"everything apart from" ticks the rest', async () => {
  const { core, say } = await household();
  await say('bought everything apart from the coffee');
  const { data } = await core.tool('shopping_list');
  expect(data.items.filter(({ done }) => !done).map(({ name }) => name)).toEqual(['coffee']);
});

test.each([
  [['put haircut in for saturday at 11am', 'no, sunday'], [/\+ event \| Haircut \| 2027-03-14 11:00/]],
  [['add a haircut to the calendar', 'friday at 3'], [/\+ event \| Haircut \| 2027-03-12 15:00/]],
  [['remove the wine', 'the white one'], [/- item \| white wine/]],
  [['add jam', 'add figs', 'undo that'], [/\+ item \| jam/]],
  [['add jam', 'undo that', 'undo that'], []],
])('%j follow on from each other', async (requests, expected) => {
  const { say, changes } = await household();
  for (const request of requests) await say(request);
  expect(await changes()).toEqual(like(...expected));
});

test('emptying a list is shown first, with all that would go', async () => {
  const { say, changes } = await household();
  const run = await say('empty the whole shopping list');
  expect(run.of('approval')[0].preview.items).toHaveLength(11);
  expect(await changes()).toEqual([]);
});

test('a part that cannot be done is named, and the others are done', async () => {
  const { say, changes } = await household();
  const run = await say('take the figs off the shopping list and add jam');
  expect(await changes()).toEqual(like(/\+ item \| jam/));
  expect(run.done.error).toMatch(/Not all of it.*figs/);
});

test('a reminder notifies at its time', async () => {
  let now = NOW;
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const { core, say } = await household({}, { now: () => now, resident: true });
  const notices = [];
  core.subscribe((news) => news.type === 'notify' && notices.push(news.title));
  await say('remind me in 20 minutes to check the oven');
  vi.advanceTimersByTime(60_000);
  expect(notices).toEqual([]);
  now += 20 * 60_000;
  vi.advanceTimersByTime(60_000);
  vi.useRealTimers();
  expect(notices).toEqual(['Check the oven']);
});

test('in doubt and with no model, nothing changes until a reading is picked', async () => {
  const { core, say, changes } = await household();
  const run = await say('pesto');
  const [{ readings }] = run.of('readings');
  expect([readings.length, await changes()]).toEqual([2, []]);
  const reading = readings.findIndex(({ calls }) => calls[0].name === 'shopping_add');
  await core.call('chat.choose', { runId: run.runId, reading });
  await vi.waitFor(async () => expect(await changes()).toEqual(like(/\+ item \| pesto/)));
});

test("an instant answer keeps to its agent's scope", async () => {
  const home = tempFolder({
    'agents/shopping.md': '---\ntools: [shopping_*]\nreadOnly: true\n---\nYou only look.',
  });
  const { say, changes } = await household({}, { home });
  expect((await say('add jam to the shopping list')).of('tool_call')).toEqual([]);
  expect(shownBy(await say("what's on the shopping list?"))).toContain('bread');
  expect(await changes()).toEqual([]);
});

test('asking the model instead takes the instant answer back, and leaves the model its own reading', async () => {
  const model = await scriptedModel();
  const { say, changes } = await household({ ...model.settings({ toolCalls: 'constrained' }), router: {} });
  const { runId } = await say('add strawberry jam to the list');
  model.reply({ text: '{"shopping_add":{"items":["jam"]}}' });
  await say('add strawberry jam to the list', { replaces: runId, instant: false });
  expect(await changes()).toEqual(like(/\+ item \| jam/));
});
