import type { DateWords } from '../../date-words.ts';
import { inOrder } from '../../phrases.ts';

const WEEKDAYS = 'lunes|martes|miércoles|jueves|viernes|sábado,sábados|domingo,domingos'.split('|');
const MONTHS =
  'enero,ene|febrero,feb|marzo|abril,abr|mayo|junio|julio|agosto|septiembre,setiembre|octubre|noviembre|diciembre,dic';
const NUMBERS =
  'un,una,uno,primero|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|trece|catorce|quince';

export const dates: DateWords = {
  dayFirst: true,
  lead: 'el,la,los,las,para,en,antes de,antes del,a partir de,a partir del',
  from: 'de,del,desde',
  between: 'entre',
  to: 'a,al,hasta',
  and: 'y',
  of: 'de,del,de la',
  counted: 'personas,años,piso,%,grados',
  number: { ...inOrder(NUMBERS.split('|')), 20: 'veinte', 25: 'veinticinco', 30: 'treinta' },
  unit: {
    minute: 'minuto,minutos,min',
    hour: 'hora,horas,h',
    day: 'día,días',
    week: 'semana,semanas',
    fortnight: 'quincena',
    month: 'mes,meses',
    year: 'año,años',
  },
  nearDay: { '-2': 'anteayer,antes de ayer', '-1': 'ayer,anoche', 0: 'hoy', 1: 'mañana', 2: 'pasado mañana' },
  nearWeek: {
    '-1': 'semana pasada',
    0: 'esta semana,la semana',
    1: 'semana que viene,próxima semana,semana próxima',
  },
  nearWeekend: {
    '-1': 'fin de semana pasado',
    0: 'fin de semana,este fin de semana,finde,este finde',
    1: 'próximo fin de semana,fin de semana que viene',
  },
  nearMonth: { '-1': 'mes pasado', 0: 'este mes', 1: 'mes que viene,próximo mes,mes próximo' },
  nearYear: { '-1': 'año pasado', 0: 'este año', 1: 'año que viene,próximo año' },
  monthEnd: { 0: 'fin de mes,final de mes,finales de mes' },
  weekday: inOrder(WEEKDAYS),
  side: { '-1': 'pasado', 0: 'este', 1: 'próximo,que viene' },
  month: inOrder(MONTHS.split('|')),
  dayLead: 'el,día,el día',
  yearLead: 'de,del',
  within: 'en,dentro de',
  back: 'hace',
  upcoming: 'próximos,próximas',
  past: 'últimos,últimas',
  lasting: 'durante,por',
  length: { 30: 'media hora', 90: 'hora y media,una hora y media' },
  at: 'a las,a la,sobre las,las',
  oclock: 'en punto,h,horas',
  plus: 'y',
  minus: 'menos',
  afterHour: { '-15': 'menos cuarto', 15: 'y cuarto', 30: 'y media' },
  namedHour: { 0: 'medianoche', 12: 'mediodía' },
  part: {
    morning: 'por la mañana,de la mañana,en la mañana,de la madrugada',
    noon: 'del mediodía',
    afternoon: 'por la tarde,de la tarde,en la tarde',
    night: 'por la noche,de la noche,en la noche',
  },
  partOfToday: { morning: 'esta mañana', afternoon: 'esta tarde', night: 'esta noche' },
  hint: { morning: 'desayuno,desayunar', evening: 'cena,cenar,fiesta' },
  every: 'cada,todos los,todas las,una vez al,una vez a la,una vez por',
  everyOther: 'cada dos',
  everyPart: {
    morning: 'cada mañana,todas las mañanas',
    afternoon: 'cada tarde,todas las tardes',
    night: 'cada noche,todas las noches',
  },
  named: {
    '1 day': 'a diario,diariamente',
    '2 day': 'día sí día no,días alternos',
    '1 week': 'semanalmente',
    '2 week': 'quincenalmente',
    '1 month': 'mensualmente',
    '1 year': 'anualmente',
  },
  daySet: { 12345: 'día laborable,días laborables', 67: 'fin de semana,fines de semana' },
  repeatingDays: {
    ...inOrder(
      'lunes|martes|miércoles|jueves|viernes|sábados|domingos'.split('|').map((day) => `los ${day}`),
    ),
    12345: 'entre semana,días laborables',
    67: 'fines de semana',
  },
};
