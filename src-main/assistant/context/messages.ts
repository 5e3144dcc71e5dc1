import type { Message } from '#main/models/index.ts';
import type { Labelled } from '#main/privacy/index.ts';
import { attachmentsOf, eventsOf, type EventOf, type RunEvent, type Turn } from '#shared/run-events.ts';
import type { Said } from '../attachments/showing.ts';

function resultText({ ok, refused, text, instruction }: EventOf<'tool_result'>): string {
  if (ok) return instruction ? `${text}\n${instruction}` : text;
  return `${refused ? 'Refused' : 'Failed'}. ${text}`;
}

/** The one place where stored events become model messages. The same events always give the same messages. */
export function messagesOf(request: string, events: RunEvent[]): Labelled[] {
  const briefings = eventsOf(events, 'briefing');
  const attached = attachmentsOf(events);
  const said: Said & Labelled = {
    role: 'user',
    text: briefings.map(({ text }) => `${text}\n\n`).join('') + request,
    ...(briefings.length > 0 && { madeOf: { request, briefing: briefings.flatMap(({ lines }) => lines) } }),
    ...(attached.length > 0 && { attached }),
  };
  const messages: Labelled[] = [said];
  let reply: Extract<Message, { role: 'assistant' }> | undefined;
  let replyEnded = false;

  function currentReply(): NonNullable<typeof reply> {
    if (!reply) messages.push((reply = { role: 'assistant', text: '', calls: [] }));
    return reply;
  }

  for (const event of events.filter(({ context }) => !context)) {
    // `usage` closes what a model wrote. Its calls follow, and whatever it writes next is a new reply.
    if (replyEnded && (event.type === 'text' || event.type === 'usage'))
      [reply, replyEnded] = [undefined, false];
    if (event.type === 'usage') replyEnded = true;
    if (event.type === 'text') currentReply().text += event.text;
    if (event.type === 'tool_call')
      currentReply().calls.push({ callId: event.callId, name: event.name, args: event.args });
    if (event.type === 'tool_result') {
      const { callId, name, refused } = event;
      messages.push({ role: 'tool', callId, name, text: resultText(event), ...(refused && { fixed: true }) });
    }
  }
  return messages;
}

/** Marks a turn that one agent had to itself on a cloud model, which may see it again. */
function withTaker([said, ...rest]: Labelled[], events: RunEvent[]): Labelled[] {
  const [taker] = eventsOf(events, 'agent');
  const sent = eventsOf(events, 'usage').length > 0;
  if (!said) return [];
  const takenBy = taker && !taker.local && sent && { agent: taker.agent, endpoint: taker.endpoint };
  return [takenBy ? { ...said, takenBy } : said, ...rest];
}

/** A planned turn reads as one agent's work: each step's calls and results in turn, then the summary. */
function messagesOfPlanned(request: string, events: RunEvent[]): Message[] {
  const [plan] = eventsOf(events, 'plan');
  if (!plan) return withTaker(messagesOf(request, events), events);
  const partOf = (place?: number): Message[] =>
    messagesOf(
      request,
      events.filter(({ step }) => step === place),
    ).slice(1);
  return [{ role: 'user', text: request }, ...[...plan.steps.keys(), undefined].flatMap(partOf)];
}

/** A finished turn as later requests see it. One that was cut short must not look like a task still to do. */
export function messagesOfTurn({ request, events }: Turn): Message[] {
  const messages = messagesOfPlanned(request, events);
  const status = eventsOf(events, 'done')[0]?.status;
  const undone = eventsOf(events, 'notice').some(({ kind }) => kind === 'undone');
  if (messages.length === 1) return [];
  if (undone) return [...messages, { role: 'assistant', text: '(The user undid these changes.)', calls: [] }];
  if (status === 'ok') return messages;
  return [
    ...messages,
    { role: 'assistant', text: '(This was stopped, and is not to be continued.)', calls: [] },
  ];
}
