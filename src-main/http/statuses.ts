import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { HearthError } from '#shared/errors.ts';
import type { TextKey } from '#shared/text.ts';

const STATUSES: Partial<Record<TextKey, ContentfulStatusCode>> = {
  'access.http.noToken': 401,
  'access.phones.unpaired': 401,
  'access.phones.foreign': 403,
  'access.phones.wrongCode': 403,
  'access.phones.listCode': 403,
  'access.phones.appCode': 403,
  'access.phones.listOff': 403,
  'access.http.foreign': 403,
  'access.http.otherHousehold': 403,
  'access.http.cannotApprove': 403,
  'access.notGranted': 403,
  'access.notOpen': 403,
  'access.notYourConversation': 403,
  'access.noSuchAgent': 404,
  'access.http.noRoute': 404,
  'access.http.noRun': 404,
  'access.phones.noPage': 404,
  'core.command.unknown': 404,
  'core.gate.noSuchQuestion': 404,
  'access.http.wrongMethod': 405,
  'core.run.busy': 409,
  'access.phones.stillReading': 409,
  'access.phones.tooManyRuns': 409,
  'access.http.tooLarge': 413,
  'core.run.tooLong': 413,
  'access.phones.tooManyTries': 429,
  'core.config.unusable': 503,
};

/** Any other failure that Hearth expects is the request's fault. */
export function statusOf(error: unknown): ContentfulStatusCode {
  return error instanceof HearthError ? (STATUSES[error.key] ?? 400) : 500;
}
