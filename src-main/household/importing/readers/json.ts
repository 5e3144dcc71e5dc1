import { HearthError, messageOf } from '#shared/errors.ts';
import { readMealie } from './mealie.ts';
import { readMela } from './mela.ts';
import { readNextcloud } from './nextcloud.ts';
import { readPaprika } from './paprika.ts';
import type { Beside, Found } from './reading.ts';
import { readSchemaOrg } from './schema-org.ts';
import { readTandoor } from './tandoor.ts';
import { isFields, listOf, oneLine } from './values.ts';

/** JSON copied from a chat or a manual comes in a code fence. */
function parse(text: string): unknown {
  try {
    return JSON.parse(text.trim().replace(/^```\w*|```$/g, ''));
  } catch (error) {
    throw new HearthError('importing.refused.badJson', { cause: oneLine(messageOf(error)) });
  }
}

/** Each app's reader knows its own fields, and gives null for another's. */
export function readJson(text: string, beside: Beside): Found[] {
  const items = listOf(parse(text)).filter(isFields);
  const fromApps = items.map(
    (item) =>
      readMealie(item, beside) ??
      readTandoor(item, beside) ??
      readPaprika(item) ??
      readMela(item) ??
      readNextcloud(item, beside),
  );
  return [
    ...fromApps.filter((found) => found !== null),
    ...readSchemaOrg(items.filter((_, at) => !fromApps[at])),
  ];
}
