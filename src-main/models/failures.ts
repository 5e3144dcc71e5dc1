import { codeOf, HearthError, messageOf } from '#shared/errors.ts';
import type { TextKey } from '#shared/text.ts';
import type { Connection } from './connection.ts';

/** What the three client libraries put on their errors. */
interface Reported {
  status?: number;
  status_code?: number;
  type?: unknown;
  code?: unknown;
  apiMessage?: string | null;
  headers?: Headers;
}

const UNREACHABLE =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|ETIMEDOUT|UND_ERR_CONNECT_\w+)$/;
const BROKEN_OFF = /^(ECONNRESET|EPIPE|UND_ERR_\w+)$/;
const CERTIFICATE = /CERT|SSL|TLS|SELF_SIGNED|UNABLE_TO_VERIFY/;
const UNREAD_CALL =
  /XML syntax error|expected element type|(parsing|parse) tool call|tool call parsing|failed to parse (XML|JSON|input)/i;
const LONGEST_CAUSE = 300;

/** The first row that fits, by the status or by the words. An error within a stream has only words. */
const KINDS: [key: TextKey, statuses: number[], words: RegExp][] = [
  ['providers.key.wrong', [401], /authentication_error|invalid_api_key/],
  ['providers.noCredit', [402], /insufficient_quota|billing_error|credit balance|insufficient balance/i],
  ['providers.rateLimit', [429], /rate_limit/],
  ['providers.forbidden', [403], /permission_error/],
  ['models.outOfMemory', [], /out of memory|more system memory|(unable|failed) to allocate|signal: killed/i],
  [
    'models.overflow',
    [413],
    /exceeds?.*context|context[ _](length|window)|prompt is too long|too large to process/i,
  ],
  ['providers.overloaded', [502, 503, 504, 529], /overloaded/i],
  ['providers.refused', [], /content_filter|content_policy|content exists risk/i],
  ['providers.missing', [], /model.*(not[ _]found|not exist)|not_found_error/i],
  ['providers.notThere', [404, 405], /<!doctype|<html/i],
  ['providers.noTools', [], /enable-auto-tool-choice|--jinja|not support tools/i],
  ['models.cutOff', [], /stream ended|request ended without|malformed server-sent/i],
];

const FOR_OLLAMA: Partial<Record<TextKey, TextKey>> = {
  'providers.unreachable': 'models.unreachable',
  'providers.missing': 'models.missing',
  'providers.notThere': 'models.notThere',
};

export function statusOf(error: unknown): number | undefined {
  const { status, status_code: code } = (error ?? {}) as Reported;
  return status ?? code;
}

/** One of Hearth's own errors, which an SDK has wrapped in its "connection error". */
function ownError(error: unknown): HearthError | undefined {
  if (error instanceof HearthError) return error;
  return error instanceof Error ? ownError(error.cause) : undefined;
}

function kindOf(error: unknown, cause: string): TextKey {
  const { type, code: named } = (error ?? {}) as Reported;
  const status = statusOf(error) ?? 0;
  const code = status ? '' : (codeOf(error) ?? '');
  if (UNREACHABLE.test(code)) return 'providers.unreachable';
  if (CERTIFICATE.test(code)) return 'providers.certificate';
  if (BROKEN_OFF.test(code)) return 'models.cutOff';
  if (/^(fetch failed|Connection error|Request timed out)/.test(cause)) return 'providers.unreachable';
  const said = [type, named, cause].filter((part) => typeof part === 'string').join(' ');
  const found = KINDS.find(([, statuses, words]) => statuses.includes(status) || words.test(said));
  return found?.[0] ?? 'models.failed';
}

/**
 * Turns what a client library throws into the cause and the next step. The original is dropped, since a
 * server may have echoed the key in it.
 */
export function explain(
  error: unknown,
  { url, model, key }: { url: string; model: string; key?: string },
  server?: 'ollama',
): HearthError {
  const own = ownError(error);
  if (own) return own;
  const { apiMessage, headers } = (error ?? {}) as Reported;
  const said = apiMessage ?? messageOf(error);
  const cause = (key ? said.replaceAll(key, '…') : said).slice(0, LONGEST_CAUSE).replace(/[.\s]+$/, '');
  const kind = kindOf(error, said);
  const count = Math.ceil(Number(headers?.get('retry-after')));
  if (kind === 'providers.rateLimit' && count > 0) return new HearthError('providers.wait', { url, count });
  if (kind === 'providers.key.wrong' && !key) return new HearthError('providers.key.missing', { url });
  const named = kind === 'providers.missing' && !model ? 'providers.notThere' : kind;
  return new HearthError((server && FOR_OLLAMA[named]) ?? named, { url, model, cause });
}

/** What to throw for a request that failed: the reason for its Stop, or the explanation. */
export function failureOf(error: unknown, connection: Connection, signal: AbortSignal, model = ''): unknown {
  if (signal.aborted) return signal.reason;
  return explain(error, { url: connection.url, model, key: connection.sentKey() });
}

/** Ollama and llama.cpp fail the whole request when they cannot read a call that the model wrote. */
export function isUnreadCall(error: unknown): error is HearthError {
  return error instanceof HearthError && error.key === 'models.failed' && UNREAD_CALL.test(error.message);
}
