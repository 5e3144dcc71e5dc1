// The reader's spans are hints. Code puts them right by what it can read itself: dates, foods and the household's names.
import type { Part } from '../reading.ts';
import { withAnchors } from './anchors.ts';
import {
  withAllusion,
  withKeptAmounts,
  withLists,
  withMembers,
  withoutEmptyThings,
  withPlacesInTitles,
  withWholeThings,
  withWholeTitles,
} from './names.ts';
import type { Before, Known, Step } from './stretch.ts';
import {
  withLengths,
  withMixedDates,
  withoutUnchanged,
  withPossessiveDays,
  withWholeDates,
} from './times.ts';

export { weekIn } from './anchors.ts';
export { withScatteredTitle } from './names.ts';
export {
  actionOf,
  isThing,
  isUnmarked,
  overlap,
  saysNothing,
  textOf,
  wordsIn,
  type Before,
  type Known,
} from './stretch.ts';
export { isTime, strayTimes, timesIn, whenIn } from './times.ts';

const STEPS: Step[] = [
  withWholeTitles,
  withMembers,
  withLists,
  withMixedDates,
  withWholeDates,
  withoutUnchanged,
  withAnchors,
  withLengths,
  withPossessiveDays,
  withoutEmptyThings,
  withKeptAmounts,
  withWholeThings,
  withPlacesInTitles,
  withAllusion,
];

export function mended(part: Part, known: Known, before: Before): Part {
  return STEPS.reduce((each, step) => ({ ...each, spans: step(each, known, before) }), part);
}
