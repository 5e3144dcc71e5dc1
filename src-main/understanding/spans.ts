// Hands a part's spans to a tool, and keeps count of those that it takes.
import type { Role, Said, Subject } from '#main/tools/said.ts';
import type { Today } from '#shared/dates/index.ts';
import { strayNumbers, strayTimes, unreadIn } from './mend.ts';
import type { Part, Span } from './reading.ts';

/** A part's words, and afterwards what nobody took from them. */
export interface Offered {
  said: Said;
  leftOver: () => string[];
}

export function offer(part: Part, subject: Subject | undefined, today: Today): Offered {
  const { text, spans } = part;
  const taken = new Set(spans.filter(({ role }) => role === 'wrong'));
  const asked = new Set<Role>();
  let isWhole = false;
  const unread: string[] = [];
  const textOf = ({ start, end }: Span): string => text.slice(start, end);

  function take(roles: Role[], most = Infinity): string[] {
    const found = spans.filter(({ role }) => roles.includes(role)).slice(0, most);
    for (const role of roles) asked.add(role);
    for (const span of found) taken.add(span);
    return found.map(textOf);
  }

  const said: Said = {
    text,
    follows: part.follows > 0.5,
    whole() {
      isWhole = true;
      return text;
    },
    skipping(...roles) {
      for (const span of spans) if (roles.includes(span.role)) taken.add(span);
      return said;
    },
    one: (role) => take([role], 1)[0],
    all: (...roles) => take(roles),
    joined(...roles) {
      const words = take(roles).join(' ');
      if (asked.has('when') && roles.every((role) => role === 'when' || role === 'to'))
        unread.push(...unreadIn(words, today));
      return words || undefined;
    },
    subject,
    read(role, reader) {
      const span = spans.find((each) => each.role === role);
      const value = (span && reader(textOf(span))) ?? undefined;
      if (span && value !== undefined) taken.add(span);
      return value;
    },
    things() {
      const what = take(['what']);
      return what.length > 0 ? { what } : (subject ?? { what });
    },
  };

  function leftOver(): string[] {
    if (isWhole) return [];
    const untaken = spans.filter((span) => !taken.has(span)).map(textOf);
    const times = asked.has('when') ? strayTimes(part, today) : [];
    const numbers = asked.has('what') && times.length === 0 ? strayNumbers(part) : [];
    return [...untaken, ...unread, ...times, ...numbers];
  }

  return { said, leftOver };
}
