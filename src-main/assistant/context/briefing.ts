// The lines that code puts before a request.
import type { History } from '#main/models/index.ts';
import type { Disclosure } from '#shared/privacy.ts';
import type { BriefingLine, Session } from '#shared/run-events.ts';
import type { Job } from '../policy/policy.ts';

/** A model still heeds what was said this recently. */
const RECENT_TURNS = 3;

export function recentRequests({ turns }: History): string {
  return turns
    .slice(-RECENT_TURNS)
    .map(([request]) => request?.text)
    .join('\n');
}

export function linesOf(kind: Disclosure, texts: string[]): BriefingLine[] {
  return texts.filter(Boolean).map((text) => ({ kind, text }));
}

/** The session and what was fetched. No wish is repeated that the `recent` requests already show. */
export function sessionLines(
  { agent, inputs, fetched }: Job,
  session: Session,
  recent: string,
): BriefingLine[] {
  const entities = Object.entries(agent.tools.length > 0 ? session.values : {}).filter(
    ([, value]) => value !== undefined,
  );
  const wishes = session.preferences
    .filter((wish) => !recent.includes(wish))
    .map((wish) => `The user's wish: ${wish}`);
  const results = [
    ...entities.map(([name, value]) => `${name}: ${JSON.stringify(value)}`),
    ...fetched.map(
      ({ name, outcome }) => `${name}: ${outcome.status === 'ok' ? outcome.text : '(not available)'}`,
    ),
    ...inputs,
  ];
  return [...linesOf('notes', wishes), ...linesOf('results', results)];
}

export function dateLine(now: number, timeZone: string): string {
  return `It is ${new Intl.DateTimeFormat('en-GB', { dateStyle: 'full', timeStyle: 'short', timeZone }).format(now)}.`;
}
