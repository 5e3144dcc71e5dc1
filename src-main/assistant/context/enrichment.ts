import { within, type Run } from '#main/tools/run.ts';
import type { Session } from '#shared/run-events.ts';
import { t } from '#shared/text.ts';
import type { Finished } from '../run/loop.ts';
import type { AssistantServices } from '../services.ts';
import type { Agent } from '../agents/registry.ts';

const VARIABLE = /\{\{\s*(?:session\.)?(\w+)\s*\}\}/g;

function variablesIn(args: unknown): string[] {
  return [...JSON.stringify(args).matchAll(VARIABLE)].map(([, name = '']) => name);
}

/** A text that is one variable becomes that value, so that a number stays a number. */
function filled(args: unknown, values: Session['values']): unknown {
  return JSON.parse(JSON.stringify(args), (_, value: unknown) => {
    if (typeof value !== 'string') return value;
    const [first] = value.matchAll(VARIABLE);
    if (first?.[0] === value) return values[first[1] ?? ''];
    return value.replace(VARIABLE, (_all, name: string) => String(values[name]));
  });
}

/** A name that the agent's context needs, and that could stand for several things. */
export function undecided(agent: Agent, { values, choices }: Session): string | undefined {
  return variablesIn(agent.context).find((name) => values[name] === undefined && choices[name]);
}

/** Makes an agent's `context` calls, side by side. One that fails is noted, and one that lacks a value is skipped. */
export async function fetchContext(
  { gate, tools }: AssistantServices,
  agent: Agent,
  request: string,
  session: Session,
  run: Run,
): Promise<Finished['calls']> {
  const values: Session['values'] = {
    request,
    lastResult: session.lastResult ?? undefined,
    ...session.values,
  };
  const ready = agent.context.filter(({ args }) =>
    variablesIn(args).every((name) => values[name] !== undefined),
  );
  // The agent's file chose these calls, not a model, so they need not be among its tools. They may only read.
  const scope = { agent, tools: tools().filter(({ effect }) => effect === 'read'), outsideText: false };
  return Promise.all(
    ready.map(async ({ tool: name, args: template }) => {
      const call = { name, args: filled(template, values) };
      const tool = scope.tools.find((candidate) => candidate.name === name);
      const outcome = await gate(call, scope, within(run, { context: true }));
      const cause = tool ? outcome.text : t('core.run.contextNotRead');
      if (outcome.status !== 'ok' && !run.signal.aborted) {
        run.emit({
          type: 'notice',
          kind: 'context',
          text: t('core.run.contextFailed', { tool: name, cause }),
        });
      }
      return { ...call, tool, outcome };
    }),
  );
}
