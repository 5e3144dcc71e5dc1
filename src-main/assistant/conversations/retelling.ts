import { retold } from '#main/config/index.ts';
import type { Card } from '#shared/cards.ts';
import type { RunEvent, Turn } from '#shared/run-events.ts';

/** Few enough that no name of the user's, such as a list's, is taken for one. */
const CARD_KEYS =
  /\.card\.|\.(deleted|removed|firstList)$|^pantry\.title$|^files\.\w+\.(done|title|detail|kept)/;
const AGENT_KEYS = /\.name$/;
/** Those that are too short to be known without their key. */
const NOTICE_KEYS = /^core\.run\.(undone|nothingChanged)$/;

function cardRetold(card: Card): Card {
  if (card.kind === 'recipe' || card.kind === 'server' || !('title' in card)) return card;
  const detail = 'detail' in card && card.detail && { detail: retold(card.detail, CARD_KEYS) };
  return { ...card, title: retold(card.title, CARD_KEYS), ...detail };
}

function eventRetold(event: RunEvent): RunEvent {
  switch (event.type) {
    case 'agent':
      return { ...event, name: retold(event.name, AGENT_KEYS) };
    case 'notice':
      return { ...event, text: retold(retold(event.text), NOTICE_KEYS) };
    case 'done':
      return event.error ? { ...event, error: retold(event.error) } : event;
    case 'tool_result':
      if (event.card) return { ...event, card: cardRetold(event.card) };
      return event.ok || event.server ? event : { ...event, text: retold(event.text) };
    default:
      return event;
  }
}

/** A stored turn with Hearth's own labels in the language of the moment. What people and models said stays. */
export function turnRetold(turn: Turn): Turn {
  return { ...turn, events: turn.events.map(eventRetold) };
}
