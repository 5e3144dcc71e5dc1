export { readDuration, readNotice, readNumber } from './amounts.ts';
export { DAY_MINUTES } from './clock.ts';
export {
  addDays,
  addUnits,
  comingWeekday,
  daysBetween,
  movedBy,
  NTH_WEEKS,
  REPEAT_UNITS,
  scheduledAfter,
  startOfWeek,
  todayIn,
  weekdayOf,
  weekOf,
  type Length,
  type Period,
  type Repeat,
  type RepeatUnit,
  type Today,
} from './days.ts';
export { formatDay, formatRepeat, formatTime, formatWeekday } from './format.ts';
export { without } from './tokens.ts';
export {
  checkHeld,
  dateWords,
  isFiller,
  readPeriod,
  readRepeat,
  readWhen,
  readWhole,
  readWholePeriod,
  whenPhrases,
  type Extra,
  type Span,
  type When,
} from './when.ts';
