import type { DateWords } from '../../date-words.ts';
import { inOrder } from '../../phrases.ts';

const WEEKDAYS = 'dilluns|dimarts|dimecres|dijous|divendres|dissabte,dissabtes|diumenge,diumenges';
const MONTHS = 'gener|febrer|març|abril|maig|juny|juliol|agost|setembre|octubre|novembre|desembre';
const NUMBERS = 'un,una,u|dos,dues|tres|quatre|cinc|sis|set|vuit|nou|deu|onze|dotze|tretze|catorze|quinze';

/** "Dos quarts de sis" is two quarters of the way to six. */
function quartersOf(count: string): string {
  return `${count} de,${count} d'`;
}

export const dates: DateWords = {
  dayFirst: true,
  lead: "el,la,els,les,l',per,pel,per a,abans de,abans del,a partir de,a partir del",
  from: "de,del,d',des de,des del",
  between: 'entre',
  to: 'a,al,fins,fins a,fins al',
  and: 'i',
  of: "de,d',del,de la",
  counted: 'persones,anys,pis,%,graus',
  number: { ...inOrder(NUMBERS.split('|')), 20: 'vint', 25: 'vint-i-cinc', 30: 'trenta' },
  unit: {
    minute: 'minut,minuts,min',
    hour: 'hora,hores,h',
    day: 'dia,dies',
    week: 'setmana,setmanes',
    fortnight: 'quinzena',
    month: 'mes,mesos',
    year: 'any,anys',
  },
  nearDay: {
    '-2': "abans-d'ahir,abans d'ahir",
    '-1': 'ahir',
    0: 'avui',
    1: 'demà',
    2: 'demà passat,passat demà',
  },
  nearWeek: {
    '-1': 'setmana passada',
    0: 'aquesta setmana,la setmana',
    1: 'setmana que ve,setmana vinent,propera setmana,pròxima setmana',
  },
  nearWeekend: {
    '-1': 'cap de setmana passat',
    0: 'cap de setmana,aquest cap de setmana',
    1: 'cap de setmana que ve,cap de setmana vinent,proper cap de setmana,pròxim cap de setmana',
  },
  nearMonth: { '-1': 'mes passat', 0: 'aquest mes', 1: 'mes que ve,mes vinent,proper mes,pròxim mes' },
  nearYear: { '-1': 'any passat', 0: 'aquest any,enguany', 1: 'any que ve,any vinent' },
  monthEnd: { 0: 'final de mes,finals de mes' },
  weekday: inOrder(WEEKDAYS.split('|')),
  side: { '-1': 'passat', 0: 'aquest', 1: 'proper,pròxim,que ve,vinent' },
  month: inOrder(MONTHS.split('|')),
  dayLead: "el,l',dia,el dia",
  yearLead: 'de,del',
  within: "en,d'aquí,d'aquí a",
  back: 'fa',
  upcoming: 'propers,properes,pròxims,pròximes',
  past: 'últims,últimes,darrers,darreres',
  lasting: 'durant',
  length: { 30: 'mitja hora', 90: 'hora i mitja,una hora i mitja' },
  at: 'a les,a la,cap a les,les',
  oclock: 'en punt,h,hores',
  plus: 'i',
  minus: 'menys',
  beforeHour: {
    '-45': quartersOf('un quart'),
    '-30': quartersOf('dos quarts'),
    '-15': quartersOf('tres quarts'),
  },
  afterHour: { '-15': 'menys quart', 15: 'i quart', 30: 'i mitja' },
  namedHour: { 0: 'mitjanit', 12: 'migdia' },
  part: {
    morning: 'al matí,del matí,pel matí,de la matinada',
    noon: 'del migdia',
    afternoon: 'a la tarda,de la tarda,per la tarda',
    evening: 'al vespre,del vespre',
    night: 'a la nit,de la nit,per la nit',
  },
  partOfToday: {
    morning: 'aquest matí',
    afternoon: 'aquesta tarda',
    evening: 'aquest vespre',
    night: 'aquesta nit',
  },
  hint: { morning: 'esmorzar', evening: 'sopar,festa' },
  every: "cada,tots els,totes les,un cop al,un cop a la,un cop per,un cop l'",
  everyOther: 'cada dos',
  everyPart: { morning: 'cada matí', afternoon: 'cada tarda', evening: 'cada vespre', night: 'cada nit' },
  named: {
    '1 day': 'diàriament',
    '2 day': 'dia sí dia no,dies alterns',
    '1 week': 'setmanalment',
    '2 week': 'quinzenalment',
    '1 month': 'mensualment',
    '1 year': 'anualment',
  },
  daySet: { 12345: 'dia feiner,dies feiners', 67: 'cap de setmana,caps de setmana' },
  repeatingDays: {
    ...inOrder(
      'dilluns|dimarts|dimecres|dijous|divendres|dissabtes|diumenges'.split('|').map((day) => `els ${day}`),
    ),
    12345: 'entre setmana,dies feiners',
    67: 'caps de setmana',
  },
};
