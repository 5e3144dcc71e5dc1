// A small model is steadied by what the reader knows. It is never kept from a tool that may be the right one.
import type { ToolCall } from '#main/models/index.ts';
import type { Tool } from '#main/tools/tool.ts';
import { isSafe, oddsOf, type Meaning, type Understood } from '#main/understanding/index.ts';
import { offersFor, speaksOf } from '../context/offers.ts';
import { isInformed, isPlainly, ordersNothing, type Job, type MadeCall, type Policy } from './policy.ts';
import { requoted } from './quoting.ts';

/** With lower odds than this, a tool is surely not meant. */
const LEAST_ODDS = 0.02;
/** With these odds on its tools, words alone will not do. */
const FOR_A_TOOL = 0.7;
/** From here on the reader copies a request's words better than a small model. */
const LEAST_CERTAINTY = 0.45;
/** A change by a tool with lower odds than this is proposed first. */
const LIKELY = 0.6;

function oddsOfTools(part: Understood, tools: Tool[]): number {
  return oddsOf(part, (action) => tools.some(({ hears }) => hears?.[action]));
}

/** What the reader would make of the one part, if it is this tool that is meant. */
function meaningFor(name: string, [part, another]: Understood[]): Meaning | undefined {
  return another
    ? undefined
    : part?.meanings.find(({ calls }) => calls.some(({ tool }) => tool.name === name));
}

function firstChoice(job: Job): ReturnType<Policy['narrow']> {
  const {
    agent: { tools, builtIn },
    request,
    understood,
    fetched,
  } = job;
  if (isInformed(job)) return { only: [] };
  const reads = tools.filter(({ effect }) => effect === 'read').map(({ name }) => name);
  const asksOnly = reads.length > 0 && ordersNothing(understood, tools);
  const isForTools =
    understood.length > 0 && understood.every((part) => oddsOfTools(part, tools) >= FOR_A_TOOL);
  const possible = tools.filter(
    (tool) => !tool.hears || understood.some((part) => oddsOfTools(part, [tool]) >= LEAST_ODDS),
  );
  // A server's tools come with no examples, and without one a small model only talks of calling them.
  // Chat has them only on the side, and most of its questions are not for them.
  const needsPush =
    tools.every(({ server }) => server) &&
    (!builtIn || speaksOf(tools, request)) &&
    understood.some((part) =>
      asksOnly
        ? isPlainly('question', part) && fetched.length === 0
        : isPlainly('order', part) && tools.length === 1,
    );
  return {
    ...(asksOnly && { only: reads }),
    ...(isForTools && { likely: possible.map(({ name }) => name) }),
    mustCall: isForTools || needsPush,
  };
}

/** Asked to copy an earlier step's result, a small model makes up one like it. */
function withMaterial(call: ToolCall, { agent, inputs }: Job): ToolCall {
  const { material } = agent.tools.find(({ name }) => name === call.name) ?? {};
  return material && inputs.length > 0
    ? { ...call, args: { ...(call.args ?? {}), [material]: inputs.join('\n') } }
    : call;
}

export function guided(job: Job): Policy {
  const { agent, request, understood, inputs, feeds } = job;
  const first = firstChoice(job);
  const ordered = understood.filter(
    (part) => isPlainly('order', part) && oddsOfTools(part, agent.tools) >= FOR_A_TOOL,
  );
  const isTrusted = inputs.length === 0 && understood.every(({ certainty }) => certainty >= LEAST_CERTAINTY);
  let constrained = false;

  function answers({ tool, outcome }: MadeCall): boolean {
    return outcome.status === 'ok' && (tool?.final ?? (feeds && tool?.effect === 'read'));
  }

  return {
    offers: offersFor(agent, request),

    narrow(calls) {
      const last = calls.at(-1);
      if (!last) return first;
      // A small model that had to call would copy that call, even when the result says how to present it.
      if (first.mustCall && constrained && last.outcome.instruction) return { only: [] };
      // Having read, it tends to go on and change something.
      return { likely: ordersNothing(understood, agent.tools) ? first.only : first.likely };
    },

    async mend(reply, prompted, again) {
      constrained = reply.constrained ?? false;
      if (!constrained) return reply.calls;
      const mended: ToolCall[] = [];
      for (const [name, calls] of Map.groupBy(reply.calls, (call) => call.name)) {
        const meaning = meaningFor(name, understood);
        const heard = meaning?.calls.filter(({ tool }) => tool.name === name).map(({ args }) => args) ?? [];
        const said = heard.map((args) => JSON.parse(JSON.stringify(args)) as object);
        // A small model takes background for arguments. A change that leaves any out is proposed first.
        const isWhole = meaning?.complete && meaning.leftOver.length === meaning.aside.length;
        if (isTrusted && isWhole && meaning.found !== false) {
          mended.push(...said.map((args) => ({ name, args })));
          continue;
        }
        // A switch says which action it is, and that the reader knows even when it is unsure of the words.
        const known = Object.entries(said[0] ?? {}).filter(
          ([, value]) =>
            typeof value === 'boolean' ||
            (isTrusted && !meaning?.complete && calls.length === 1 && String(value)),
        );
        for (const call of calls) {
          const { args } = agent.quotes ? await requoted(call, prompted, again) : call;
          mended.push(withMaterial({ name, args: { ...(args ?? {}), ...Object.fromEntries(known) } }, job));
        }
      }
      return mended;
    },

    doubts(tool) {
      if (first.likely === undefined || tool.hears === undefined) return false;
      const [[part], meaning] = [understood, meaningFor(tool.name, understood)];
      // Where the reader could have made the call and was not sure, a small model is often wrong too.
      if (constrained && part && meaning?.complete) return !isSafe(part, meaning, oddsOfTools(part, [tool]));
      return understood.every((each) => oddsOfTools(each, [tool]) < LIKELY);
    },

    isOver(latest, calls) {
      // Such a tool says what is wrong. A small model that goes on only repeats that, or tries other things to change.
      if (agent.quotes && constrained && latest.some(({ outcome }) => outcome.status !== 'ok')) return true;
      if (latest.some(({ outcome }) => outcome.asksUser)) return true;
      const changes = calls.filter(({ tool, outcome }) => outcome.status === 'ok' && tool?.effect !== 'read');
      return latest.every(answers) && changes.length >= ordered.length;
    },
  };
}
