// Keeps the phone in step with Hearth for as long as it can be reached.
import { create } from 'zustand';
import type { AppEvent } from '#shared/app-events.ts';
import type { PhoneSession } from '#shared/phones/devices.ts';
import type { Synced } from '#shared/phones/outbox.ts';
import { ALIVE_SECONDS, MAX_OPERATIONS, PHONE_ROUTES } from '#shared/phones/routes.ts';
import { PHOTO_CACHE } from './caches.ts';
import { askComputer, post, Unpaired } from './door.ts';
import { lists, NO_PLANS, plans, type Plans, useLists } from './kept.ts';
import { announce } from './news.ts';
import { NO_LISTS, type Waiting, withAnswer } from './outbox.ts';
import { readPlans, readSuggestions } from './plans.ts';

interface Link {
  /** Only an answer from Hearth counts as home, since a phone in a shop is online too. */
  place: 'looking' | 'home' | 'away';
  /** When the phone was last known to be in step. */
  inStepAt: number;
}

/** The address's query once Hearth has said that it no longer knows this phone. */
export const REVOKED = '?revoked';

const IN_STEP = 'inStepAt';
const SECONDS = { toAnswer: 4, toRetry: 3, toSuggest: 2, ofSilence: ALIVE_SECONDS + 5 };

export const useLink = create<Link>(() => ({
  place: 'looking',
  inStepAt: Number(localStorage.getItem(IN_STEP)),
}));

let stream: EventSource | undefined;
let timer: number | undefined;

function after(seconds: number, act: () => void): void {
  clearTimeout(timer);
  timer = window.setTimeout(act, seconds * 1000);
}

function hangUp(): void {
  clearTimeout(timer);
  stream?.close();
  stream = undefined;
}

function lose(): void {
  hangUp();
  useLink.setState({ place: 'away' });
  after(SECONDS.toRetry, listen);
}

function noteInStep(): void {
  localStorage.setItem(IN_STEP, String(Date.now()));
  useLink.setState({ place: 'home', inStepAt: Date.now() });
}

/** Clears all that came from Hearth, and opens the app afresh, so that none of it stays in memory. */
async function forget(outbox: Waiting[], address: string): Promise<void> {
  hangUp();
  localStorage.clear();
  await lists.change(() => ({ ...NO_LISTS, outbox }));
  await plans.change(() => NO_PLANS);
  if (isSecureContext) await caches.delete(PHOTO_CACHE);
  location.replace(address);
}

async function fail(error: unknown): Promise<void> {
  if (!useLists.getState().session) return;
  if (!(error instanceof Unpaired)) return lose();
  // Changes that wait are the user's own, and are sent if the phone is paired again.
  await forget(useLists.getState().outbox, `/${REVOKED}`);
}

/** Makes work run one at a time, and once more if it was asked for meanwhile. The promise never rejects. */
function inTurns(work: () => Promise<void>): () => Promise<void> {
  let last = Promise.resolve();
  let queued = false;
  return () => {
    if (queued) return last;
    queued = true;
    last = last.then(() => {
      queued = false;
      return work().catch(fail);
    });
    return last;
  };
}

/** Sends what waits, and reads the lists and chores. */
export const sync = inTurns(async () => {
  do {
    if (!stream) return;
    if (useLists.getState().outbox.some(({ sent }) => !sent))
      await lists.change((kept) => ({
        ...kept,
        outbox: kept.outbox.map((each) => ({ ...each, sent: true })),
      }));
    const operations = useLists
      .getState()
      .outbox.slice(0, MAX_OPERATIONS)
      .flatMap(({ operation, sent }) => (sent ? operation : []));
    const synced = await post<Synced>(PHONE_ROUTES.sync, { operations });
    await lists.change((kept) => (kept.session ? withAnswer(kept, synced) : kept));
  } while (useLists.getState().outbox.length > 0);
  if (useLists.getState().session) noteInStep();
});

function keeping(read: (session: PhoneSession) => Promise<Partial<Plans>>): () => Promise<void> {
  return inTurns(async () => {
    const { session } = useLists.getState();
    const fresh = session && (await read(session));
    if (useLists.getState().session) await plans.change((kept) => ({ ...kept, ...fresh }));
  });
}

const readSuggestionsAgain = keeping(readSuggestions);
let suggesting: number | undefined;

/** Each part of the phone's copy, and the topics that date it. */
const PARTS: { refresh: () => Promise<void> | void; topics: string[] }[] = [
  { refresh: sync, topics: ['shopping', 'chores', 'members', 'settings'] },
  { refresh: keeping(readPlans), topics: ['menu', 'calendar', 'recipes', 'members', 'settings'] },
  {
    // Every phone would ask for them after each tick, and hold up the others' lists.
    refresh() {
      clearTimeout(suggesting);
      suggesting = window.setTimeout(() => void readSuggestionsAgain(), SECONDS.toSuggest * 1000);
    },
    topics: ['shopping', 'pantry'],
  },
];

async function refresh(topics?: string[]): Promise<void> {
  for (const part of PARTS)
    if (stream && part.topics.some((topic) => topics?.includes(topic) ?? true)) await part.refresh();
}

function hear(event: AppEvent): void {
  if (event.type !== 'changed') return announce(event);
  void refresh(event.topics);
  // The copy announces the lists itself, once it has them.
  announce({ ...event, topics: event.topics.filter((topic) => topic !== 'shopping') });
}

function listen(): void {
  hangUp();
  if (!useLists.getState().session) return;
  const opened = (stream = new EventSource(PHONE_ROUTES.events));
  after(SECONDS.toAnswer, lose);
  opened.onopen = () => {
    announce({ type: 'changed', topics: ['agents', 'conversations'] });
    void refresh();
  };
  opened.addEventListener('alive', () => {
    after(SECONDS.ofSilence, lose);
    if (useLink.getState().place === 'home') noteInStep();
  });
  opened.onmessage = ({ data }: MessageEvent<string>) => hear(JSON.parse(data) as AppEvent);
  opened.onerror = () => {
    // A stream does not say why it was refused, and a request does.
    if (opened.readyState === EventSource.CLOSED) askComputer('household.today', {}).catch(fail);
    lose();
  };
}

/** Reads the phone's copy, and from then on looks for Hearth whenever the app is in view. */
export async function openLink(): Promise<void> {
  await Promise.all([lists.read(), plans.read()]);
  const lookAgain = (): void => {
    if (document.hidden) return;
    if (useLink.getState().place === 'home') useLink.setState({ place: 'looking' });
    listen();
  };
  window.addEventListener('online', lookAgain);
  document.addEventListener('visibilitychange', lookAgain);
  listen();
}

export async function pair(code: string, name: string): Promise<void> {
  const session = await post<PhoneSession>(PHONE_ROUTES.pair, { code, name });
  history.replaceState(null, '', '/');
  await lists.change((kept) => ({ ...kept, session }));
  listen();
  // Without this, a phone that runs short of room may drop the outbox.
  if (isSecureContext) void navigator.storage.persist();
}

/** It needs Hearth, which would otherwise go on taking this phone's cookie. */
export async function unpair(): Promise<void> {
  await post(PHONE_ROUTES.unpair, {});
  await forget([], '/');
}
