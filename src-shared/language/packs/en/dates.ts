import type { DateWords } from '../../date-words.ts';
import { inOrder } from '../../phrases.ts';

const WEEKDAYS =
  'monday,mon|tuesday,tue,tues|wednesday,wed|thursday,thu,thur,thurs|friday,fri|saturday,sat|sunday,sun';
const MONTHS =
  'january,jan|february,feb|march,mar|april,apr|may|june,jun|july,jul|august,aug|september,sep,sept|october,oct|november,nov|december,dec';
const NUMBERS = 'one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen';

const EARLY = 'first|second|third|fourth|fifth|sixth|seventh|eighth|ninth'.split('|');
const ORDINALS = [
  ...EARLY,
  ...'tenth|eleventh|twelfth|thirteenth|fourteenth|fifteenth|sixteenth|seventeenth|eighteenth|nineteenth|twentieth'.split(
    '|',
  ),
  ...EARLY.map((ordinal) => `twenty-${ordinal}`),
  'thirtieth',
  'thirty-first',
];

export const dates: DateWords = {
  lead: 'on,at,by,for,due,in,the,starting,around,before,during',
  from: 'from',
  between: 'between',
  to: 'to,until,till,through',
  and: 'and,&',
  of: 'of,on',
  unsure: 'mon,wed,sat,sun,weekend,morning,afternoon,evening,night',
  idiom: '24/7',
  number: { ...inOrder(NUMBERS.split('|')), 20: 'twenty', 30: 'thirty', 45: 'forty-five,forty five' },
  nth: inOrder(ORDINALS),
  one: 'a,an',
  unit: {
    minute: 'minute,minutes,min,mins',
    hour: 'hour,hours,hr,hrs,h',
    day: 'day,days',
    week: 'week,weeks',
    fortnight: 'fortnight',
    month: 'month,months',
    year: 'year,years',
  },
  nearDay: {
    '-2': 'day before yesterday',
    '-1': 'yesterday,last night',
    0: 'today',
    1: 'tomorrow,tmrw',
    2: 'day after tomorrow',
  },
  nearWeek: { '-1': 'last week', 0: 'this week,the week', 1: 'next week,coming week', 2: 'week after next' },
  nearWeekend: { '-1': 'last weekend', 0: 'this weekend,weekend', 1: 'next weekend' },
  nearMonth: { '-1': 'last month', 0: 'this month,the month', 1: 'next month' },
  nearYear: { '-1': 'last year', 0: 'this year', 1: 'next year' },
  monthEnd: { 0: 'end of the month,end of this month,end of month', 1: 'end of next month' },
  weekday: inOrder(WEEKDAYS.split('|')),
  shift: { 1: 'next' },
  side: { '-1': 'last', 0: 'this,coming,this coming' },
  month: inOrder(MONTHS.split('|')),
  dayLead: 'the',
  article: 'the',
  ordinal: 'st,nd,rd,th',
  counted: 'floor,grade,birthday,anniversary,time,coat,street,avenue,people,kids,percent,%,degrees,°',
  within: 'in',
  later: 'from now,from today',
  ago: 'ago',
  countedFrom: 'from,after',
  upcoming: 'next,coming',
  past: 'last,past',
  lasting: 'for',
  length: { 30: 'half an hour', 90: 'an hour and a half' },
  at: 'at,@,around',
  oclock: "o'clock,oclock",
  beforeHour: {
    '-25': 'twenty-five to,twenty five to',
    '-20': 'twenty to',
    '-15': 'quarter to,a quarter to',
    '-10': 'ten to',
    '-5': 'five to',
    5: 'five past',
    10: 'ten past',
    15: 'quarter past,a quarter past',
    20: 'twenty past',
    25: 'twenty-five past,twenty five past',
    30: 'half past',
  },
  afterHour: { 15: 'fifteen', 30: 'thirty', 45: 'forty-five,forty five' },
  namedHour: { 0: 'midnight', 12: 'noon,midday,12 noon' },
  part: {
    morning: 'morning,in the morning',
    afternoon: 'afternoon,in the afternoon',
    evening: 'evening,in the evening',
    night: 'night,at night',
  },
  partOfToday: {
    morning: 'this morning',
    afternoon: 'this afternoon',
    evening: 'this evening',
    night: 'tonight',
  },
  hint: { morning: 'breakfast,wake', evening: 'dinner,supper,party,drinks,night' },
  every: 'every,each,once a,once every',
  everyOther: 'every other,every second',
  everyPart: {
    morning: 'every morning',
    afternoon: 'every afternoon',
    evening: 'every evening',
    night: 'every night,nightly',
  },
  named: {
    '1 day': 'daily,everyday',
    '1 week': 'weekly',
    '2 week': 'fortnightly,biweekly',
    '1 month': 'monthly',
    '3 month': 'quarterly',
    '1 year': 'yearly,annually',
  },
  daySet: { 12345: 'weekday,workday,working day', 67: 'weekend' },
  repeatingDays: {
    ...inOrder('mondays|tuesdays|wednesdays|thursdays|fridays|saturdays|sundays'.split('|')),
    12345: 'weekdays',
    67: 'weekends',
  },
};
