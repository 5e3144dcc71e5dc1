interface Definition {
  /** Units of one kind can be added up. Without a kind, a unit adds up only with itself. */
  kind?: 'mass' | 'volume' | 'length' | 'tin' | 'packet';
  /** In grams, millilitres or centimetres. */
  size?: string;
  system?: UnitSystem;
}

export type UnitSystem = 'metric' | 'us';

/**
 * Volumes have the round sizes of kitchen measures and US food labels (a 15 ml tablespoon, a 240 ml cup),
 * so that spoons, cups and millilitres add up exactly. Spoons belong to both systems.
 */
const DEFINITIONS = {
  milligram: { kind: 'mass', size: '0.001', system: 'metric' },
  gram: { kind: 'mass', size: '1', system: 'metric' },
  kilogram: { kind: 'mass', size: '1000', system: 'metric' },
  catty: { kind: 'mass', size: '500', system: 'metric' },
  ounce: { kind: 'mass', size: '28.349523125', system: 'us' },
  pound: { kind: 'mass', size: '453.59237', system: 'us' },
  millilitre: { kind: 'volume', size: '1', system: 'metric' },
  centilitre: { kind: 'volume', size: '10', system: 'metric' },
  decilitre: { kind: 'volume', size: '100', system: 'metric' },
  litre: { kind: 'volume', size: '1000', system: 'metric' },
  teaspoon: { kind: 'volume', size: '5' },
  dessertspoon: { kind: 'volume', size: '10' },
  tablespoon: { kind: 'volume', size: '15' },
  'fluid ounce': { kind: 'volume', size: '30', system: 'us' },
  // Found in old British books, so it has its imperial size.
  gill: { kind: 'volume', size: '142' },
  cup: { kind: 'volume', size: '240', system: 'us' },
  pint: { kind: 'volume', size: '480', system: 'us' },
  quart: { kind: 'volume', size: '960', system: 'us' },
  gallon: { kind: 'volume', size: '3840', system: 'us' },
  centimetre: { kind: 'length', size: '1', system: 'metric' },
  inch: { kind: 'length', size: '2.54', system: 'us' },
  tin: { kind: 'tin' },
  can: { kind: 'tin' },
  packet: { kind: 'packet' },
  pack: { kind: 'packet' },
  package: { kind: 'packet' },
  bag: {},
  bar: {},
  block: {},
  bottle: {},
  box: {},
  bulb: {},
  bunch: {},
  bundle: {},
  carton: {},
  chunk: {},
  clove: {},
  dash: {},
  drop: {},
  ear: {},
  envelope: {},
  glass: {},
  handful: {},
  head: {},
  jar: {},
  knob: {},
  leaf: {},
  loaf: {},
  mug: {},
  piece: {},
  pinch: {},
  pod: {},
  portion: {},
  pot: {},
  punnet: {},
  rasher: {},
  recipe: {},
  rib: {},
  roll: {},
  sachet: {},
  scoop: {},
  sheet: {},
  shot: {},
  slice: {},
  spear: {},
  splash: {},
  sprig: {},
  stalk: {},
  stick: {},
  strip: {},
  tub: {},
  tube: {},
  wedge: {},
} satisfies Record<string, Definition>;

/** A unit's singular British English name. */
export type Unit = keyof typeof DEFINITIONS;

export const UNITS: Record<Unit, Definition> = DEFINITIONS;

/** Whether the unit has a fixed size, as a gram has and a bunch has not. */
export function isMeasure(unit: Unit | null): boolean {
  return unit !== null && UNITS[unit].size !== undefined;
}
