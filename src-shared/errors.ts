import { t, type TextKey, type TextValues } from './text.ts';

/** A failure that Hearth expects. Its message is written for the user: the cause, then the fix. */
export class HearthError extends Error {
  override readonly name = 'HearthError';
  readonly key: TextKey;
  readonly values: Partial<TextValues>;

  constructor(key: TextKey, values?: TextValues, options?: ErrorOptions) {
    super(t(key, values), options);
    this.key = key;
    this.values = values ?? {};
  }
}

/** Only the user can settle this, such as which of two things a name means. No model gets to guess. */
export class Question extends HearthError {}

/** The call's `when` lacks a day or a time, which the answer is added to. */
export class WhenQuestion extends Question {}

/** Words that fit several things. Each choice has the `name` to say in their place. */
export interface Ambiguity {
  said: string;
  choices: { label: string; name: string }[];
}

export class WhichQuestion extends Question {
  readonly ambiguity: Ambiguity;

  constructor(key: TextKey, names: string, ambiguity: Ambiguity) {
    super(key, { names });
    this.ambiguity = ambiguity;
  }
}

/** SQLite reports a quota or a limit on file size as a failed write, and only a full disk as full. */
const NO_ROOM = /^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR_(WRITE|FSYNC|TRUNCATE|SHMSIZE))$/;

export function isNoRoom(error: unknown): boolean {
  return NO_ROOM.test(codeOf(error) ?? '');
}

export function isDamage(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error) ?? '');
}

/** What to tell the user. Any write can meet a full disk, and any read damage, so those are put into words here. */
export function messageOf(error: unknown): string {
  if (error instanceof HearthError) return error.message;
  if (isNoRoom(error)) return t('core.disk.full');
  if (isDamage(error)) return t('core.disk.damaged');
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system or SQLite error, such as `ENOENT`, looking through wrapping errors. */
export function codeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return 'code' in error && typeof error.code === 'string' ? error.code : codeOf(error.cause);
}
