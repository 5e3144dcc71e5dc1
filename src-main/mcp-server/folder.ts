import { once } from 'node:events';
import { reachFolder } from '#main/owner/index.ts';
import { guest } from '#shared/callers.ts';
import type { Admit } from './protocol.ts';

/**
 * Finds the data folder anew for each request. A client keeps its server for days, and in that time the app must be
 * able to start, take the folder, and quit.
 */
export function admitTo(home: string): Admit {
  return async (signal, work) => {
    const link = await reachFolder(home, signal);
    const over = new AbortController();
    try {
      const line = link.as(guest('program', await link.call('access.mcpReach', {})));
      const lost = once(link.lost, 'abort', over).then(() => Promise.reject(link.lost.reason as Error));
      return await Promise.race([work({ line, signal }), lost]);
    } finally {
      over.abort();
      await link.close();
    }
  };
}
