import type { DateWords } from '../../date-words.ts';
import { after, inOrder } from '../../phrases.ts';
import { numbers } from './numbers.ts';

const WEEKDAYS =
  'monday,mon|tuesday,tue,tues,teusday,tusday|wednesday,wed,weds,wednes,wensday,wendsday,wendesday,wedensday|thursday,thu,thur,thurs,thrusday|friday,fri|saturday,sat,saterday|sunday,sun';
const PLURALS = inOrder('mondays|tuesdays|wednesdays|thursdays|fridays|saturdays|sundays'.split('|'));
const MONTHS =
  'january,jan|february,feb,febuary|march,mar|april,apr|may|june,jun|july,jul|august,aug|september,sep,sept|october,oct|november,nov|december,dec';
const TOMORROW =
  'tomorrow,tomorrows,tmrw,tmr,tmw,tmro,tmoz,tomo,tomoz,tomoro,tomorow,tommorow,tommorrow,tomorro,tomorrw,2moro,2morrow,2morow,2morro,2mrw,2moz';

const EARLY = 'first|second|third|fourth|fifth|sixth|seventh|eighth|ninth'.split('|');
const ORDINALS = [
  ...EARLY,
  ...'tenth|eleventh|twelfth|thirteenth|fourteenth|fifteenth|sixteenth|seventeenth|eighteenth|nineteenth|twentieth'.split(
    '|',
  ),
  ...EARLY.map((ordinal) => `twenty ${ordinal}`),
  'thirtieth',
  'thirty first',
];

export const dates: DateWords = {
  lead: 'on,at,by,for,due,in,around,about,before,during,over',
  article: 'the',
  trail: "'s",
  filler:
    "our,my,please,pls,plz,thanks,now,instead,then,it,it's,is,sometime,some time,sharp,also,again,onwards,from now on,from then on,from then,after that,thereafter,just,only,ok,oh,um",
  from: 'from,first one,starting,starting from,starts,beginning,as of',
  to: 'to,through,thru',
  until: 'between now and,from now until,from now till,until,till,til,untill,up to,up until,ending',
  between: 'between',
  and: 'and,and again,and also,plus',
  of: 'of,on,in',
  correction:
    'sorry,no,nope,oops,wait,actually,i mean,i meant,make that,make it,rather,or rather,scratch that',
  not: 'not,but not,instead of,rather than',
  unsure:
    'mon,wed,weds,sat,sun,mar,may,march,the,weekend,morning,afternoon,evening,eve,night,arvo,am,pm,tomo',
  idiom: '24/7',
  counted:
    'floor,grade,birthday,anniversary,time,times,coat,street,avenue,people,kids,guests,percent,%,degrees,°',

  unit: {
    minute: 'minute,minutes,min,mins,m',
    hour: 'hour,hours,hr,hrs,h',
    day: 'day,days,nights',
    week: 'week,weeks,wk,wks',
    fortnight: 'fortnight',
    month: 'month,months',
    year: 'year,years,yr,yrs',
  },
  lasting: 'for,for about,lasting,lasts',
  long: 'long',
  later: 'later,back,late',
  earlier: 'earlier,sooner,forward,forwards,early',
  delayed: 'back,push back,put back,move back,postpone,postponed,delay,delayed',
  advanced: 'forward,forwards,bring forward,brought forward,move forward,move up',
  by: 'by',
  ahead: 'before,beforehand,ahead,in advance,prior,before that,before it,before it starts,notice,warning',

  nearDay: {
    '-2': 'day before yesterday',
    '-1': 'yesterday,yday',
    0: 'today,todays,2day,tdy,later today,rest of the day,rest of today',
    1: TOMORROW,
    2: after('day after ', TOMORROW),
  },
  dayWithPart: {
    '-1 night': 'last night',
    '0 morning': 'this morning',
    '0 noon': 'this lunchtime',
    '0 afternoon': 'this afternoon,this arvo',
    '0 evening': 'this evening,this eve',
    '0 night': 'tonight,tonights,tonite,2nite,2night,later tonight',
  },
  nearWeek: {
    '-1': 'last week,last wk,past week',
    0: 'this week,this weeks,this wk,the week,all week,whole week,rest of the week,rest of this week',
    1: 'next week,next weeks,this coming week,next wk,nxt week,nxt wk,coming week,following week,week ahead,all next week',
    2: 'week after next',
  },
  nearWeekend: {
    '-1': 'last weekend',
    0: 'this weekend,the weekend,weekend,wknd,wkend,this wknd,this wkend,coming weekend,this coming weekend',
    1: 'next weekend,next wknd,next wkend',
    2: 'weekend after next',
  },
  nearMonth: {
    '-1': 'last month',
    0: 'this month,the month,rest of the month',
    1: 'next month,coming month',
    2: 'month after next',
  },
  nearYear: { '-1': 'last year', 0: 'this year,rest of the year', 1: 'next year' },
  monthEnd: { 0: 'end of month,month end' },
  endOf: 'end of',
  during: 'in,during',
  weekOf: 'week of,week commencing,week beginning',
  holiday: {
    '1-1': "new year's day",
    '2-14': "valentine's day",
    '10-31': 'halloween',
    '12-24': 'christmas eve,xmas eve',
    '12-25': 'christmas,christmas day,xmas,xmas day',
    '12-26': 'boxing day',
    '12-31': "new year's eve,nye",
  },
  weekday: inOrder(WEEKDAYS.split('|')),
  possessive: PLURALS,
  weeksBefore: { 1: 'next,nxt' },
  weeksAfter: { 2: 'after next' },
  side: { '-1': 'last', 0: 'this,coming,this coming,upcoming' },
  weekOn: 'week',
  month: inOrder(MONTHS.split('|')),
  dayLead: 'the,the day',
  ordinal: 'st,nd,rd,th',
  ordinalDay: inOrder(ORDINALS),
  nth: { ...inOrder(EARLY.slice(0, 4)), '-1': 'last,final' },
  speltYear: Object.fromEntries(
    Array.from({ length: 40 }, (_, index) => [2010 + index, after('twenty ', numbers.small[10 + index])]),
  ),
  within: 'in,in about,in around,after',
  fromNow: "from now,time,'s time",
  ago: 'ago',
  countedFrom: 'from',
  after: 'after',
  countedBack: 'before',
  upcoming: 'next,coming',
  past: 'last,past',

  at: 'at,around,about,approx,by,before',
  oclock: "o'clock",
  roughly: 'ish,- ish,or so',
  oh: 'oh,o',
  pastHour: 'past',
  toHour: 'to',
  beforeHour: { '-15': 'quarter to,a quarter to', 15: 'quarter past,a quarter past', 30: 'half past,half' },
  namedHour: {
    12: 'noon,midday,mid day,12 noon,twelve noon,12 midday',
    24: 'midnight,12 midnight,twelve midnight',
  },
  part: {
    morning: 'morning,am,in the morning,first thing,first thing in the morning',
    noon: 'lunchtime,lunch time',
    afternoon: 'afternoon,pm,in the afternoon,arvo,after lunch',
    evening: 'evening,eve,in the evening,teatime,tea time,dinnertime,dinner time',
    night: 'night,at night,bedtime',
  },
  meal: {
    breakfast: 'breakfast,breakfasts,brunch,brekkie',
    lunch: 'lunch,lunches,lunchtime',
    snack: 'snack,snacks',
    dinner: 'dinner,dinners,dinnertime,supper,suppers,tea,teatime',
  },
  anyMeal: 'meal,meals,menu',
  hint: { morning: 'wake', evening: 'party,drinks,night,evening,pub,bed' },
  sameTime: 'same time,this time',
  allDay: 'all day,whole day',

  every: 'every,each,evry',
  everyOther: 'every other,every second,every 2nd,alternate',
  often: { 1: 'once', 2: 'twice,2 times,two times', 3: '3 times,three times', 4: '4 times,four times' },
  per: 'a,per',
  everyPart: {
    morning: 'every morning,each morning,mornings',
    afternoon: 'every afternoon,each afternoon,afternoons',
    evening: 'every evening,each evening,evenings',
    night: 'every night,each night,nightly',
  },
  named: {
    '1-day': 'daily,everyday,7 days a week,seven days a week',
    '1-week': 'weekly',
    '2-week': 'fortnightly,biweekly,bi-weekly',
    '1-month': 'monthly',
    '3-month': 'quarterly',
    '1-year': 'yearly,annually',
  },
  daySet: { 12345: 'weekday,week day,workday,work day,working day,school day', 67: 'weekend' },
  repeatingDays: {
    ...PLURALS,
    12345: 'weekdays,week days,workdays,working days,school days',
    67: 'weekends',
  },
  except: 'except,except for,apart from,but,but not,other than,excluding,bar',
  afterDone: "after done,after completion,from completion,after it's done,after it is done,after it was done",
};
