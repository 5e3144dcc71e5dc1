import { HearthError } from '#shared/errors.ts';
import { offerOf } from './context/offers.ts';
import { promptFor } from './context/prompt.ts';
import type { AssistantServices } from './services.ts';

/** How long nothing must have happened: after a start or a change of settings, and after the user's last request. */
const QUIET_MILLISECONDS = { change: 2000, use: 20_000 };

/**
 * Has the built-in engine read and save every agent's prompt while nobody is waiting for it, until `open` ends. It
 * gives way to any run, and goes on later from the first prompt that is not saved yet.
 */
export function warmWhenIdle({ events, registry, models, runs }: AssistantServices, open: AbortSignal): void {
  let round = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  let pending = true;

  async function warmAll(signal: AbortSignal): Promise<void> {
    const agents = registry.read().agents.filter(({ enabled }) => enabled);
    const failed = new Set<string>();
    for (const agent of agents) {
      const { profile, tools } = agent;
      if (failed.has(profile) || !models.isBuiltIn(profile)) continue;
      try {
        const model = await models.open(profile, signal);
        await model.warm(
          { system: promptFor(agent, model), tools: tools.map(offerOf), signal },
          { idle: true },
        );
      } catch (error) {
        if (!(error instanceof HearthError)) throw error;
        // Whatever is wrong with the model, the next run on it will say so.
        failed.add(profile);
      }
    }
    signal.throwIfAborted();
    pending = false;
  }

  function startIn(milliseconds: number): void {
    round.abort();
    clearTimeout(timer);
    if (open.aborted || !pending) return;
    round = new AbortController();
    const signal = AbortSignal.any([open, round.signal]);
    const later = (): void => {
      if (!signal.aborted) startIn(QUIET_MILLISECONDS.use);
    };
    timer = setTimeout(
      () => (runs.active().length > 0 ? later() : void warmAll(signal).catch(later)),
      milliseconds,
    );
    timer.unref();
  }

  events.subscribe((news) => {
    if (news.type === 'run') startIn(QUIET_MILLISECONDS.use);
    if (news.type !== 'changed' || !news.topics.some((topic) => ['settings', 'agents'].includes(topic)))
      return;
    pending = true;
    startIn(QUIET_MILLISECONDS.change);
  });
  open.addEventListener('abort', () => clearTimeout(timer));
  startIn(QUIET_MILLISECONDS.change);
}
