export type Quantity = 'length' | 'mass' | 'volume' | 'temperature' | 'area' | 'speed' | 'time' | 'data';

/** The quantity, the exact size in that quantity's base unit, and its symbols. Its names are in the language packs. */
type Definition = [Quantity, string, string?];

/** Sizes are the legal ones, where recipes round: a cup here is 236.588 ml. Unmarked cups and pints are US ones. */
const DEFINITIONS = {
  // In metres.
  millimetre: ['length', '0.001', 'mm'],
  centimetre: ['length', '0.01'],
  metre: ['length', '1', 'm'],
  kilometre: ['length', '1000', 'km'],
  inch: ['length', '0.0254', 'in|"'],
  foot: ['length', '0.3048', "ft|'"],
  yard: ['length', '0.9144', 'yd'],
  mile: ['length', '1609.344', 'mi'],
  'nautical mile': ['length', '1852', 'nmi'],
  // In grams.
  microgram: ['mass', '0.000001', 'mcg|μg|ug'],
  milligram: ['mass', '0.001'],
  gram: ['mass', '1'],
  kilogram: ['mass', '1000'],
  tonne: ['mass', '1000000'],
  catty: ['mass', '500'],
  ounce: ['mass', '28.349523125'],
  pound: ['mass', '453.59237'],
  stone: ['mass', '6350.29318', 'st'],
  'us ton': ['mass', '907184.74'],
  // In millilitres.
  millilitre: ['volume', '1', 'cm3'],
  centilitre: ['volume', '10'],
  decilitre: ['volume', '100'],
  litre: ['volume', '1000'],
  'cubic metre': ['volume', '1000000', 'm3'],
  'cubic foot': ['volume', '28316.846592', 'ft3|cu ft'],
  teaspoon: ['volume', '4.92892159375'],
  tablespoon: ['volume', '14.78676478125'],
  'fluid ounce': ['volume', '29.5735295625', 'fluid oz'],
  cup: ['volume', '236.5882365'],
  pint: ['volume', '473.176473'],
  quart: ['volume', '946.352946'],
  gallon: ['volume', '3785.411784'],
  'metric teaspoon': ['volume', '5', 'metric tsp|uk teaspoon|uk tsp'],
  'metric tablespoon': ['volume', '15', 'metric tbsp|uk tablespoon|uk tbsp'],
  'metric cup': ['volume', '250'],
  'uk fluid ounce': ['volume', '28.4130625', 'uk fl oz'],
  'uk pint': ['volume', '568.26125'],
  'uk gallon': ['volume', '4546.09', 'uk gal'],
  // In kelvins.
  celsius: ['temperature', '1', 'c'],
  fahrenheit: ['temperature', '5/9', 'f'],
  kelvin: ['temperature', '1', 'k'],
  // In square metres.
  'square centimetre': ['area', '0.0001', 'cm2|square cm'],
  'square metre': ['area', '1', 'm2|square m|sqm'],
  hectare: ['area', '10000', 'ha'],
  'square kilometre': ['area', '1000000', 'km2|square km'],
  'square inch': ['area', '0.00064516', 'in2|square in'],
  'square foot': ['area', '0.09290304', 'ft2|square ft|sqft'],
  'square yard': ['area', '0.83612736', 'yd2|square yd'],
  acre: ['area', '4046.8564224'],
  'square mile': ['area', '2589988.110336', 'mi2|square mi'],
  // In kilometres an hour.
  'metre/second': ['speed', '3.6', 'm/s'],
  'kilometre/hour': ['speed', '1', 'km/h|km/hr|km/hour|kmh|kph|kmph'],
  'foot/second': ['speed', '1.09728', 'ft/s|fps'],
  'mile/hour': ['speed', '1.609344', 'mph|mi/h'],
  knot: ['speed', '1.852', 'kn|kt'],
  // In seconds.
  millisecond: ['time', '0.001', 'ms'],
  second: ['time', '1', 's|sec'],
  minute: ['time', '60', 'min'],
  hour: ['time', '3600', 'h|hr'],
  day: ['time', '86400', 'd'],
  week: ['time', '604800', 'wk'],
  month: ['time', '2628000'],
  year: ['time', '31536000', 'yr'],
  // In bytes.
  bit: ['data', '0.125'],
  kilobit: ['data', '125', 'kbit'],
  megabit: ['data', '125000', 'mbit'],
  gigabit: ['data', '125000000', 'gbit'],
  byte: ['data', '1', 'b'],
  kilobyte: ['data', '1000', 'kb'],
  megabyte: ['data', '1000000', 'mb'],
  gigabyte: ['data', '1000000000', 'gb'],
  terabyte: ['data', '1000000000000', 'tb'],
  kibibyte: ['data', '1024', 'kib'],
  mebibyte: ['data', '1048576', 'mib'],
  gibibyte: ['data', '1073741824', 'gib'],
  tebibyte: ['data', '1099511627776', 'tib'],
} satisfies Record<string, Definition>;

export type Measure = keyof typeof DEFINITIONS;

export const MEASURES: Record<Measure, Definition> = DEFINITIONS;
