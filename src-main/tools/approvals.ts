import { HearthError } from '#shared/errors.ts';
import { isOffered, type Answer, type ApprovalRequest, type Decision } from '#shared/run-events.ts';
import type { Run } from './run.ts';
import type { Services } from './services.ts';

/** Puts one question to the user. The signal aborts when the answer is no longer wanted. */
export type Approver = (request: ApprovalRequest, signal: AbortSignal) => Promise<Answer>;

export interface Approvals {
  /** Never throws: whatever goes wrong is a refusal. */
  ask: (run: Run, request: ApprovalRequest) => Promise<Decision>;
  answer: (id: string, answer: Answer) => void;
  denyAll: () => void;
}

interface Question {
  id: string;
  /** The member whose phones show it. Without one, it is shown on this computer. */
  screen?: string;
  show: () => void;
  settle: (decision: Decision) => void;
}

/** A member answers on their own phone, but what leaves for a cloud is the owner's to decide. */
function phoneOf({ reach }: Run, { cloud }: ApprovalRequest): string | undefined {
  return reach?.phone && !cloud ? reach.caller : undefined;
}

/** Shows each person one question at a time, each timed from when it shows. */
export function createApprovals({ config, now }: Services, approver?: Approver): Approvals {
  const queue: Question[] = [];

  function enqueue(run: Run, request: ApprovalRequest): Promise<Decision> {
    const { promise, resolve } = Promise.withResolvers<Decision>();
    const over = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    let deadline = Infinity;
    const screen = phoneOf(run, request);
    const dialog = screen ? undefined : approver;
    const first = (): Question | undefined => queue.find((each) => each.screen === screen);

    function settle(decision: Decision): void {
      if (over.signal.aborted) return;
      over.abort();
      clearTimeout(timer);
      const wasShown = first() === question;
      queue.splice(queue.indexOf(question), 1);
      // Timers stand still while the computer sleeps, so the deadline is checked by the clock as well.
      resolve(now() > deadline && decision !== 'stopped' ? 'timeout' : decision);
      if (wasShown) first()?.show();
    }

    function show(): void {
      const milliseconds = config.get().approval.timeoutSeconds * 1000;
      deadline = now() + milliseconds;
      timer = setTimeout(settle, milliseconds, 'timeout');
      dialog?.(request, over.signal).then(settle, () => settle('deny'));
      run.emit({ type: 'approval_shown', id: request.id, deadline, where: dialog ? 'desktop' : 'caller' });
    }

    const question = { id: request.id, screen, show, settle };
    run.signal.addEventListener('abort', () => settle('stopped'), { signal: over.signal });
    queue.push(question);
    if (first() === question) show();
    return promise;
  }

  return {
    async ask(run, request) {
      if (run.signal.aborted) return 'stopped';
      if (run.approve !== 'ask') return run.approve;
      const canAsk = run.reach?.phone ? !request.cloud : run.canAsk;
      if ((!approver || run.rule) && !canAsk) return 'unattended';
      const decision = await enqueue(run, request);
      return isOffered(decision, request) ? decision : 'allow';
    },
    answer(id, answer) {
      const question = queue.find((candidate) => candidate.id === id);
      if (!question) throw new HearthError('core.gate.noSuchQuestion');
      question.settle(answer);
    },
    denyAll() {
      for (const question of queue.toReversed()) question.settle('deny');
    },
  };
}
