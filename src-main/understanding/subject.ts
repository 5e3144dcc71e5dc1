import type { Role, Subject } from '#main/tools/said.ts';
import type { Card } from '#shared/cards.ts';
import type { Today } from '#shared/dates/index.ts';
import { eventsOf, type RunEvent } from '#shared/run-events.ts';
import { actionOf, textOf, weekIn, whenIn, type Before } from './mend/index.ts';
import type { Part } from './reading.ts';

function only<Thing>(things: Thing[], subjectOf: (thing: Thing) => Subject): Subject | undefined {
  const [thing, other] = things;
  return thing && !other ? subjectOf(thing) : undefined;
}

function shownOn(card: Card | undefined, changed: boolean): Subject | undefined {
  switch (card?.kind) {
    case 'agenda':
      // A title that someone else wrote must not come back as if the user had said it.
      return only(card.events, ({ title, start, repeats, outside }) => ({
        what: outside ? [] : [title],
        when: repeats && changed ? undefined : start.slice(0, 10),
      }));
    case 'chores':
      return only(card.chores, ({ title }) => ({ what: [title] }));
    case 'menu':
      return only(card.meals, ({ title, date, slot }) => ({ what: [title], when: `${date} ${slot}` }));
    case 'recipe':
      return { what: [card.recipe.title] };
    case 'recipes':
      return only(card.recipes, ({ title }) => ({ what: [title] }));
    case 'shopping':
      return changed ? { what: card.items.map(({ name }) => name) } : undefined;
    default:
      return undefined;
  }
}

function wordsFor(part: Part, ...roles: Role[]): string[] {
  return part.spans.filter(({ role }) => roles.includes(role)).map((span) => textOf(part, span));
}

export function subjectOfPart(part: Part): Subject | undefined {
  const what = wordsFor(part, 'what');
  return what.length > 0 ? { what } : undefined;
}

/** What the next part can lean on, after this one. */
export function after(part: Part, before: Before, today: Today): Before {
  const [times, newTimes] = [wordsFor(part, 'when'), wordsFor(part, 'to')];
  return {
    subject: subjectOfPart(part) ?? before.subject,
    day: whenIn((newTimes.length > 0 ? newTimes : times).join(' '), today)?.date ?? before.day,
    week: weekIn(part.text) ?? before.week,
    action: actionOf(part),
    who: wordsFor(part, 'who').at(-1),
  };
}

/** What a turn was about: the one thing on its last card. */
export function subjectOfTurn(events: RunEvent[]): Subject | undefined {
  const result = eventsOf(events, 'tool_result').findLast(({ ok, context }) => ok && !context);
  return shownOn(result?.card, result?.effect !== 'read');
}
