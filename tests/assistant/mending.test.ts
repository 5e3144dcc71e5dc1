// What code makes of the reader's spans. The sentences are marked as in training, so no weights are needed.
import { expect, test } from 'vitest';
import { choicesIn, withChoices } from '#main/understanding/choices.ts';
import { mended, textOf } from '#main/understanding/mend/index.ts';
import { offer } from '#main/understanding/spans.ts';

const today = { date: '2027-03-10', time: '10:00', firstWeekday: 1 };
const events = [
  { title: 'Dentist', date: '2027-03-11', time: '15:00', endTime: '16:00' },
  { title: "Grandma's birthday", date: '2027-03-20', time: null, endTime: null },
];
const known = { today, members: ['Tom'], lists: ['Shopping', 'Hardware'], titles: ['Dentist'], events };

function partOf(action, marked, before = {}) {
  const spans = [];
  let lost = 0;
  const text = marked.replace(/\[(\w+):([^\]]+)\]/g, (all, role, words, at) => {
    spans.push({ role, start: at - lost, end: at - lost + words.length });
    lost += all.length - words.length;
    return words;
  });
  return mended({ text, spans, odds: [[action, 1]] }, known, before);
}

const friday = { day: '2027-03-12', action: 'menu_plan' };

test.each([
  [
    'calendar_remind',
    '[when:an hour before the] [what:dentist] say [what:floss]',
    'when 2027-03-11 14:00, what floss',
  ],
  [
    'calendar_remind',
    '[what:floss] [when:the night before] the dentist',
    'what floss, when 2027-03-10 evening',
  ],
  ['calendar_remind', "[what:cake] [when:3 days before] grandma's birthday", 'what cake, when 2027-03-17'],
  [
    'calendar_remind',
    '[what:tickets] [when:sat 9am], [alert:5 min before]',
    'what tickets, wrong sat 9am, when 2027-03-13 08:55',
  ],
  ['calendar_remind', '[when:una hora antes del] dentista [what:hilo]', 'when 2027-03-11 14:00, what hilo'],
  ['calendar_add', '[what:tea] [when:after the] dentist', 'what tea, when 2027-03-11 16:00'],
  ['calendar_add', '[what:tea] [when:the day after tomorrow]', 'what tea, when the day after tomorrow'],
  [
    'calendar_add',
    '[what:tea] [when:friday], [alert:an hour before]',
    'what tea, when friday, alert an hour before',
  ],
  [
    'calendar_add',
    '[what:scan] [when:friday 9am], only [limit:30 mins]',
    'what scan, when friday 9am, when 30 mins',
  ],
  ['menu_plan', "[what:pie] on grandma's birthday", 'what pie, when 2027-03-20'],
  ['menu_plan', '[what:pie] [when:that night]', 'what pie, when 2027-03-12 evening', friday],
  ['menu_plan', '[when:wed] [what:pie]', 'when 2027-03-17, what pie', { ...friday, day: '2027-03-16' }],
  ['menu_plan', '[when:tomorrow] [what:pie]', 'when tomorrow, what pie', friday],
  ['menu_show', 'and [when:the day after]?', 'when 2027-03-13', friday],
  ['menu_remove', 'scrap [when:thursdays] [what:curry]', 'when thursday, what curry'],
  ['calendar_change', 'the [what:vet] will be [to:2 hrs]', 'what vet, to for 120 minutes'],
  ['calendar_change', 'avança el [what:fisio] [to:una hora]', 'what fisio, to 60 minutes earlier'],
  ['chores_change', 'do the [what:lawn] [to:the day after]', 'what lawn, to 1 days later'],
  ['shopping_change', 'actually make that [to:4]', 'to 4'],
  ['shopping_add', 'we need [what:a] [what:card]', 'what card'],
  ['shopping_list', 'what did i need from the hardware shop', 'where hardware'],
  ['members_allergy', 'add [what:kiwi] to [who:toms] allergies', 'what kiwi, who Tom'],
  ['menu_plan', '[when:weds] [what:pie]', 'when next wk weds, what pie', { ...friday, week: 'next wk' }],
  ['menu_plan', '[when:tomorrow] [what:pie]', 'when tomorrow, what pie', { ...friday, week: 'next wk' }],
  ['calendar_change', 'dời [what:khám] sang [to:thứ 2 tuần sau]', 'what khám, to sang thứ 2 tuần sau'],
  ['calendar_change', 'move [what:judo] [to:to monday], same time', 'what judo, to to monday'],
  ['calendar_change', '[what:judo] [to:tuesday at 10], friday is no good', 'what judo, to tuesday at 10'],
  ['calendar_change', '[what:judo] [to:tuesday at 10], friday too', 'what judo, to tuesday at 10, friday'],
  ['chores_change', '[what:拖地][to:这周日]吧，明天没空', 'what 拖地, to 这周日吧'],
  [
    'calendar_change',
    '[what:judo] [to:friday at 9] in [when:the evening]',
    'what judo, to friday at 9 in the evening',
  ],
  ['calendar_change', '[what:judo] [when:friday] to [to:5pm]', 'what judo, when friday, to 5pm'],
  ['calendar_add', '[what:judo] [when:sunday at 3], no [wrong:4]', 'what judo, when sunday at 3, no 4'],
  ['calendar_add', '[what:judo] [wrong:sunday at 3], no, [when:4pm]', 'what judo, when sunday at 3, no, 4pm'],
  [
    'calendar_add',
    '[what:talk in the] [where:library] [when:monday]',
    'what talk in the library, when monday',
  ],
  ['members_allergy', 'she cant have [what:egg]', 'who Jo, what egg', { who: 'Jo', action: 'members_other' }],
])('%s: %s', (action, marked, expected, before) => {
  const part = partOf(action, marked, before);
  expect(part.spans.map((span) => `${span.role} ${textOf(part, span)}`).join(', ')).toBe(expected);
});

test('a title that was cut in two is whole, and a correction stays between two times', () => {
  const { said, leftOver } = offer(
    partOf('calendar_add', '[what:partit] de [what:bàsquet] [when:monday at 8am], actually make it [to:10]'),
    undefined,
    today,
  );
  expect(said.title()).toBe('partit de bàsquet');
  expect(said.joined('when', 'to')).toBe('monday at 8am, actually make it 10');
  expect(leftOver()).toEqual([]);
});

test.each([
  ['take the wine off', 'wine', []],
  ['take the wines off', 'wines', ['red wine', 'white wine']],
  ['no wine, the red is corked', 'wine', ['red wine']],
  ['both kinds of wine can go', 'wine', ['red wine', 'white wine']],
])('"%s" settles which are meant, or leaves the question', (text, said, expected) => {
  const choices = ['red wine', 'white wine'].map((name) => ({ label: name, name }));
  expect(choicesIn(text, { said, choices })).toEqual(expected);
});

test('several choices go into one list, or make a call each', () => {
  expect(withChoices({ items: ['jam', 'wine'] }, 'wine', ['red', 'white'])).toEqual([
    { items: ['jam', 'red', 'white'] },
  ]);
  expect(withChoices({ event: 'lunch' }, 'lunch', ['Sam', 'Jo'])).toEqual([
    { event: 'Sam' },
    { event: 'Jo' },
  ]);
});
