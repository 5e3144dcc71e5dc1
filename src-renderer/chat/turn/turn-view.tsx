import { memo, type ReactNode } from 'react';
import { isRunning } from '../thread.ts';
import { Ending } from './ending.tsx';
import { Request, type TurnProps } from './request.tsx';
import { Step } from './steps.tsx';
import { Waiting } from './waiting.tsx';

export const TurnView = memo(function TurnView(props: TurnProps): ReactNode {
  const { turn, locked, latest } = props;
  const running = isRunning(turn);
  return (
    <article id={turn.id} className="group/turn scroll-mt-4 space-y-4 text-md">
      <Request {...props} />
      <div className="flex flex-col gap-2.5">
        {turn.events.map((event, index) => (
          <Step key={`${turn.id} ${index}`} event={event} turn={turn} locked={locked} latest={latest} />
        ))}
        {running && <Waiting turn={turn} />}
        <Ending {...props} />
      </div>
    </article>
  );
});
