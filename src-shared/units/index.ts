export {
  type Amount,
  amountKind,
  convertAmount,
  type Exact,
  mergeAmounts,
  remainder,
  scaleAmount,
  toNumber,
} from './amount.ts';
export { isMeasure, type Unit, UNITS, type UnitSystem } from './catalogue.ts';
export { formatAmount, formatAmountAsTyped, withUnitName } from './format.ts';
export { anyOf, meaningsOf, oneOf, unitNamed } from './words.ts';
export { withTemperatures } from './temperatures.ts';
