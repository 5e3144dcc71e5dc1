import type { DateWords } from '../../date-words.ts';
import { after, inOrder } from '../../phrases.ts';

const WEEKDAYS =
  'dilluns,dl|dimarts,dt|dimecres,dc|dijous,dj|divendres,dv|dissabte,ds,disabte,dissapte|diumenge,dg,diumenje';
const MONTHS =
  'gener|febrer,febr|març|abril,abr|maig|juny|juliol,jul|agost|setembre|octubre,oct|novembre,nov|desembre';

/** "Dos quarts de sis" is two quarters of the way to six. Five minutes may be added to them or taken off. */
function quarters(count: number, names: string): [number, string][] {
  const ways = { '-5': ' menys cinc', 0: '', 5: ' i cinc', 7: ' i mig', 10: ' i deu' };
  return Object.entries(ways).map(([minutes, words]) => [
    15 * count - 60 + Number(minutes),
    names
      .split(',')
      .map((name) => after(`${name}${words} `, "de,d'"))
      .join(','),
  ]);
}

const QUARTERS = [
  ...quarters(1, 'un quart,1 quart,1/4'),
  ...quarters(2, 'dos quarts,2 quarts,2/4,quarts'),
  ...quarters(3, 'tres quarts,3 quarts,3/4'),
];

export const dates: DateWords = {
  dayFirst: true,
  dayAfterWeekday: true,
  lead: "per,pel,per a,per al,en,cap a,cap al,durant,abans de,abans del,abans d'",
  article: "el,la,els,les,l'",
  filler: "si us plau,sisplau,siusplau,gràcies,ara,millor,és,que sigui,també,només,mateix,a partir d'ara",
  from: "de,del,d',des de,des del,des d',a partir de,a partir del,a partir d',començant",
  to: 'a,al',
  until: 'fins,fins a,fins al',
  toDay: 'al,fins al',
  between: 'entre',
  and: 'i,i també',
  of: "de,d',del,de la",
  correction: 'no,perdó,perdona,vull dir,volia dir,millor,més ben dit,o millor,sinó,espera,ai,ui',
  not: 'no,i no,no pas,en lloc de,en lloc del,en comptes de,en comptes del',
  unsure: 'dl,dt,dc,dj,dv,ds,dg,matí,tarda,vespre,nit,matinada',
  idiom: 'mates,mares',
  counted: 'persones,anys,pis,cops,vegades,%,graus',

  unit: {
    minute: 'minut,minuts,min',
    hour: 'hora,hores,horeta,h',
    day: 'dia,dies,nits',
    week: 'setmana,setmanes',
    fortnight: 'quinzena',
    month: 'mes,mesos',
    year: 'any,anys',
  },
  lasting: 'durant,dura',
  later: 'més tard,després',
  earlier: "abans,més d'hora,més aviat",
  delayed: 'endarrereix,endarrerir,retarda,retardar,ajorna,ajornar,posposa',
  advanced: 'avança,avançar',
  ahead: "d'antelació,anterior",

  nearDay: {
    '-2': "abans d'ahir,despús ahir",
    '-1': 'ahir',
    0: 'avui,hui,davui,resta del dia',
    1: 'demà,demá',
    2: 'demà passat,demá passat,passat demà,despús demà',
  },
  dayWithPart: {
    '0 morning': 'aquest matí',
    '0 noon': 'aquest migdia',
    '0 afternoon': 'aquesta tarda',
    '0 evening': 'aquest vespre',
    '0 night': 'aquesta nit,aquesta matinada',
  },
  nearWeek: {
    '-1': 'setmana passada,última setmana',
    0: 'aquesta setmana,la setmana,tota la setmana,resta de la setmana',
    1: 'setmana que ve,setmana q ve,setmana vinent,propera setmana,pròxima setmana,setmana següent',
  },
  nearWeekend: {
    '-1': 'cap de setmana passat',
    0: 'cap de setmana,aquest cap de setmana,aquest finde,capde,aquest capde',
    1: 'cap de setmana que ve,cap de setmana vinent,proper cap de setmana,pròxim cap de setmana,finde que ve',
  },
  nearMonth: {
    '-1': 'mes passat',
    0: 'aquest mes,resta del mes',
    1: 'mes que ve,mes vinent,proper mes,pròxim mes',
  },
  nearYear: {
    '-1': 'any passat',
    0: "aquest any,enguany,resta de l'any",
    1: 'any que ve,any vinent,proper any,pròxim any',
  },
  monthEnd: { 0: 'final de mes,finals de mes,final del mes' },
  endOf: "final de,finals de,final d',finals d',final del,finals del",
  during: 'al,pel',
  weekOf: 'setmana del',
  holiday: {
    '1-6': 'dia de reis',
    '4-23': 'sant jordi',
    '12-24': 'nit de nadal',
    '12-25': 'nadal,dia de nadal',
    '12-26': 'sant esteve',
  },
  weekday: inOrder(WEEKDAYS.split('|')),
  side: { '-1': 'passat', 0: 'aquest', 1: 'proper,pròxim' },
  sideAfter: { '-1': 'passat', 1: 'que ve,q ve,vinent' },
  month: inOrder(MONTHS.split('|')),
  dayLead: "el,l',dia,el dia",
  withDayLead: 'del,al,pel',
  ordinal: 'r,n,t,è',
  ordinalDay: { 1: 'primer' },
  nth: { ...inOrder(['primer', 'segon', 'tercer', 'quart']), '-1': 'últim,darrer' },
  yearLead: 'de,del',
  within: "en,d'aquí,d'aquí a,d'aquí uns,d'aquí a uns,dins de,després de",
  fromNow: "a partir d'ara,des d'ara",
  agoBefore: 'fa',
  countedFrom: "des de,des del,des d',a partir de,a partir del,a partir d'",
  after: "després de,després del,després d'",
  countedBack: "abans de,abans del,abans d'",
  upcoming: 'propers,properes,pròxims,pròximes,següents',
  upcomingAfter: 'vinents,següents',
  past: 'últims,últimes,darrers,darreres',

  at: 'a les,a la,cap a les,cap a la,sobre les,per les,per a les,abans de les,abans de la',
  oclock: 'en punt',
  hourWord: 'hores',
  roughly: 'i escaig,més o menys',
  plus: 'i',
  minus: 'menys',
  beforeHour: Object.fromEntries(
    [...Map.groupBy(QUARTERS, ([minutes]) => minutes)].map(([minutes, ways]) => [
      minutes,
      ways.map(([, words]) => words).join(','),
    ]),
  ),
  afterHour: { '-15': 'menys quart', 15: 'i quart', 30: 'i mitja' },
  namedHour: { 12: 'migdia', 24: 'mitjanit' },
  part: {
    morning: 'al matí,pel matí,matí,a primera hora,matinada',
    noon: 'hora de dinar',
    afternoon: 'a la tarda,per la tarda,tarda,havent dinat,després de dinar',
    evening: 'al vespre,pel vespre,vespre,hora de sopar',
    night: 'a la nit,per la nit,nit',
  },
  partAfterHour: {
    morning: 'del matí,de la matinada',
    noon: 'del migdia',
    afternoon: 'de la tarda',
    evening: 'del vespre',
    night: 'de la nit',
  },
  meal: {
    breakfast: 'esmorzar,esmorzars',
    lunch: 'dinar,dinars',
    snack: 'berenar,berenars',
    dinner: 'sopar,sopars',
  },
  anyMeal: 'àpat,àpats,menú',
  hint: { evening: 'festa' },
  sameTime: 'mateixa hora,a la mateixa hora',
  allDay: 'tot el dia',

  every: 'cada,tots els,totes les',
  everyOther: 'cada dos',
  often: {
    1: 'un cop,una vegada,1 cop',
    2: 'dos cops,dues vegades,2 cops,2 vegades',
    3: 'tres cops,tres vegades,3 cops,3 vegades',
    4: 'quatre cops,quatre vegades,4 cops,4 vegades',
  },
  per: "al,a la,per,l',a l'",
  everyPart: {
    morning: 'cada matí,tots els matins',
    afternoon: 'cada tarda,totes les tardes',
    evening: 'cada vespre,tots els vespres',
    night: 'cada nit,totes les nits',
  },
  named: {
    '1-day': 'diàriament,a diari',
    '2-day': 'dia sí dia no,dies alterns',
    '1-week': 'setmanalment',
    '2-week': 'quinzenalment',
    '1-month': 'mensualment',
    '1-year': 'anualment',
  },
  daySet: { 12345: 'dia feiner,dia laborable', 67: 'cap de setmana' },
  repeatingDays: {
    ...inOrder(
      'els dilluns|els dimarts|els dimecres|els dijous|els divendres|dissabtes|diumenges'.split('|'),
    ),
    12345: 'entre setmana,dies entre setmana,dies feiners,dies laborables',
    67: 'caps de setmana',
  },
  except: 'excepte,menys,tret de,tret del,llevat de,llevat del,però no',
  afterDone: 'després de fer-ho,després de fer-la,després de fer-lo',
};
