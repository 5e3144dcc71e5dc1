import { understand } from '#main/understanding/index.ts';
import { todayIn } from '#shared/dates/index.ts';

/** What the shipped reader makes of a request, in an empty household. */
export function readRequest(text: string, last?) {
  const household = {
    tools: [],
    today: todayIn(0, 'UTC', 1),
    members: [],
    lists: [],
    titles: [],
    events: [],
  };
  return understand(text, household, last, new AbortController().signal);
}

/** The likeliest action of each part. */
export async function actionsOf(text: string) {
  return (await readRequest(text)).map(({ odds }) => odds[0][0]);
}
