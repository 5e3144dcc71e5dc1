import type { Services } from '#main/tools/services.ts';
import type { Connection } from './calendars.ts';
import type { Request } from './request.ts';

/** What one sync of one calendar works with. */
export interface Round extends Pick<Services, 'store' | 'config' | 'now'> {
  calendar: Connection;
  request: Request;
  signal: AbortSignal;
}
