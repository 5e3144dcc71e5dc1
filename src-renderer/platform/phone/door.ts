import { HearthError } from '#shared/errors.ts';
import type { Call } from '#shared/commands/index.ts';
import { type Failure, PHONE_ROUTES } from '#shared/phones/routes.ts';
import { isTextKey, t, type TextValues } from '#shared/text.ts';

/** Another network may swallow a request without a word. */
const PATIENCE_MILLISECONDS = 20_000;

/** Hearth does not know this phone: it was never paired, or has been revoked. */
export class Unpaired extends Error {}

/** In the phone's language, where the phone has the words. */
export function failureInWords({ error, key, values }: Failure): string {
  return key && isTextKey(key) ? t(key, values as TextValues) : error;
}

/** Posts a file, or anything else as JSON. A file takes as long as it takes. */
export async function post<Answer>(route: string, body: unknown): Promise<Answer> {
  const request: RequestInit =
    body instanceof File
      ? { body }
      : {
          body: JSON.stringify(body),
          headers: { 'content-type': 'application/json' },
          signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
        };
  const [status, answer] = await fetch(route, { method: 'POST', ...request })
    .then(async (response) => [response.status, (await response.json()) as unknown] as const)
    .catch((cause: unknown) => {
      throw new HearthError('phones.away.unreachable', {}, { cause });
    });
  if (status === 200) return answer as Answer;
  throw new (status === 401 ? Unpaired : Error)(failureInWords(answer as Failure));
}

/** Runs a command on the computer. */
export const askComputer: Call = async (name, input) =>
  (await post<{ value: never }>(PHONE_ROUTES.commands + name, input)).value;
