import { type DAVResponse, propfind } from 'tsdav';
import { failureOf, type Request } from './request.ts';

/** What a collection says of itself. */
export interface Description {
  href: string;
  name: string;
  holdsEvents: boolean;
  readOnly: boolean;
  hasTokens: boolean;
  principal: string;
  home: string;
}

const ASKED = [
  ...['d:resourcetype', 'd:displayname', 'd:current-user-privilege-set', 'd:supported-report-set'],
  ...['d:current-user-principal', 'c:calendar-home-set', 'c:supported-calendar-component-set'],
];

/** All that is at a path of elements. tsdav gives one child as it is, and several as a list. */
function under(element: unknown, ...path: string[]): unknown[] {
  return path.reduce<unknown[]>(
    (found, step) => found.flatMap((each) => (each as Record<string, unknown> | undefined)?.[step] ?? []),
    [element],
  );
}

/** tsdav turns text that looks like a number into one, and leaves CDATA wrapped. */
export function textIn(element: unknown): string {
  const parts = typeof element === 'object' ? under(element, '_cdata') : [element];
  return (parts as (string | number | boolean | undefined)[]).join('');
}

/** Refuses any answer but a list of resources. */
export function rowsOf(url: string, rows: DAVResponse[]): DAVResponse[] {
  const [first] = rows;
  if (first && under(first.raw, 'multistatus').length === 0) throw failureOf(url, first.status);
  return rows;
}

function descriptionOf({ href, props }: DAVResponse): Description {
  const has = (...path: string[]): boolean => under(props, ...path).length > 0;
  const may = (privilege: string): boolean => has('currentUserPrivilegeSet', 'privilege', privilege);
  const kinds = under(props, 'supportedCalendarComponentSet', 'comp', '_attributes', 'name');
  return {
    href: textIn(href),
    name: textIn(under(props, 'displayname')[0]).trim(),
    holdsEvents: has('resourcetype', 'calendar') && (kinds.length === 0 || kinds.includes('VEVENT')),
    readOnly:
      has('currentUserPrivilegeSet', 'privilege') && !['all', 'write', 'writeContent', 'bind'].some(may),
    hasTokens: has('supportedReportSet', 'supportedReport', 'report', 'syncCollection'),
    principal: textIn(under(props, 'currentUserPrincipal', 'href')[0]),
    home: textIn(under(props, 'calendarHomeSet', 'href')[0]),
  };
}

/** At depth 1, the collections inside it as well. */
export async function describe(request: Request, url: string, depth: '0' | '1'): Promise<Description[]> {
  const props = Object.fromEntries(ASKED.map((name) => [name, {}]));
  return rowsOf(url, await propfind({ url, props, depth, fetch: request })).map(descriptionOf);
}
