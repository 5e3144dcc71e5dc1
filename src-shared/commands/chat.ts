import { z } from 'zod';
import type { Attachment } from '../attachments.ts';
import { conversationSettings, modelChoice, type ConversationSettings } from '../conversation-settings.ts';
import { MAX_PAGE_TURNS } from '../limits.ts';
import { MAX_PAGES } from '../media.ts';
import type { Turn } from '../run-events.ts';
import { command } from './define.ts';
import { mediaSource } from './extraction.ts';

export interface Conversation {
  id: string;
  title: string;
  pinned: boolean;
  updatedAt: number;
  running: boolean;
}

export interface ConversationMatch extends Conversation {
  /** The newest turn that matches, and its text around the match. Null when only the title does. */
  found: { runId: string; excerpt: string } | null;
}

export interface TurnPage {
  /** Oldest first. */
  turns: Turn[];
  /** Whether there are older turns. */
  more: boolean;
}

const id = z.guid();
const attachment = z.object({
  id,
  name: z.string(),
  kind: z.enum(['image', 'document', 'text']),
}) satisfies z.ZodType<Attachment>;

export const chatCommands = {
  /**
   * Starts a run and returns at once; its events follow as app events. The caller picks both ids, so
   * that it can listen first. An unknown conversation id starts that conversation.
   */
  'chat.send': command({
    runId: id,
    conversationId: id,
    text: z.string(),
    /** From `chat.attach`, or from the turn that is replaced. With any, the text may be empty. */
    attachments: z.array(attachment).max(MAX_PAGES).default([]),
    /** Left out, Hearth picks. */
    agent: z.string().optional(),
    /** For a conversation that this message starts. */
    settings: conversationSettings.optional(),
    /** For this answer alone, in place of the conversation's. */
    model: modelChoice.optional(),
    /** Edit or regenerate: that turn's changes are undone, and it is kept as an earlier version, with those after it. */
    replaces: id.optional(),
    /** False has a model answer, even if the reader is sure. */
    instant: z.boolean().default(true),
  })
    .openTo('member', 'program')
    .returns(),
  /** Does one of the readings that a turn offered, in that turn's place. */
  'chat.choose': command({ runId: id, reading: z.int().min(0) })
    .openTo('member')
    .returns(),
  /** Puts this version of a turn in view, with the turns that followed it. It changes nothing in the household. */
  'chat.showVersion': command({ runId: id }).openTo('member').returns(),
  /** Prepares an image or a PDF for a message. A bad file throws. */
  'chat.attach': command({ source: mediaSource }).openTo('program').returns<Attachment>(),
  /** Removes an attachment, unless it has been sent. */
  'chat.detach': command({ id }).openTo('program').returns(),
  /** An attached image as a JPEG in base64. Null once it has gone. */
  'chat.picture': command({ id }).returns<string | null>(),
  /** Gets the model ready for a message that is still being typed. It never fails for a model's sake. */
  'chat.warm': command({
    conversationId: id,
    text: z.string(),
    agent: z.string().optional(),
    settings: conversationSettings.optional(),
    /** Leaves the model and the household alone. */
    readerOnly: z.boolean().optional(),
  }).returns(),
  /** The agents that a request would go to by itself, whether or not they have a model. */
  'chat.route': command({ request: z.string() }).returns<string[]>(),
  /** Stops one run, or all of them. */
  'chat.stop': command({ runId: id.optional() }).openTo('member', 'program').returns(),
  /** The computer is going to sleep: open questions are denied, and runs fail so that they can be retried. */
  'chat.suspend': command({}).returns(),
  /** The latest turns, or those before a run, without their `trace` events. */
  'chat.turns': command({
    conversationId: id,
    before: id.optional(),
    limit: z.int().min(1).max(MAX_PAGE_TURNS).default(40),
  })
    .openTo('member')
    .returns<TurnPage>(),
  /** One turn with its `trace` events. */
  'chat.trace': command({ runId: id }).returns<Turn>(),
  /** Puts a call whose approval timed out through the gate again, as a new turn and with no model. */
  'chat.askAgain': command({ runId: id, callId: z.string() }).openTo('member').returns(),
  /** Pinned first, then the newest. */
  'conversations.list': command({}).openTo('member').returns<Conversation[]>(),
  'conversations.search': command({ query: z.string().max(1000) }).returns<ConversationMatch[]>(),
  'conversations.settings': command({ id }).returns<ConversationSettings>(),
  'conversations.update': command({
    id,
    title: z.string().trim().min(1).max(200).optional(),
    pinned: z.boolean().optional(),
    settings: conversationSettings.optional(),
  }).returns(),
  'conversations.delete': command({ id }).openTo('member').returns(),
  'conversations.export': command({ id, format: z.enum(['markdown', 'json']) }).returns<{
    name: string;
    text: string;
  }>(),
};
