// When a tool has asked "which one?" or "when?", code reads the answer. A small model would as soon take the other.
import { withChoices } from '#main/understanding/index.ts';
import { readWhen, type Today } from '#shared/dates/index.ts';
import { HearthError, type Ambiguity } from '#shared/errors.ts';
import { foldedWords } from '#shared/fold.ts';
import { dropsWords, isWord } from '#shared/language/index.ts';
import { eventsOf, type AgentCall, type Turn } from '#shared/run-events.ts';

type Choices = Ambiguity['choices'];

const LONGEST_ANSWER = 200;
const withoutFiller = dropsWords(({ names, talk }) => [talk.filler, names.articles, names.small].join());
const PLACES = [0, 1, 2].map((place) => isWord(({ talk }) => talk.places[place]));
const isLast = isWord(({ talk }) => talk.last);

/** "Fri" in a label answers to "Friday". */
function isIn(label: string, word: string): boolean {
  return foldedWords(label).some((own) => own === word || (own.length > 2 && word.startsWith(own)));
}

/** The choice that an answer names, provided that it says nothing else. */
function chosen(choices: Choices, answer: string): Choices[number] | undefined {
  const bare = withoutFiller(answer).replace(/\p{P}+$/u, '');
  const words = foldedWords(bare);
  if (words.length === 0) return undefined;
  const [named, other] = choices.filter(({ label }) => words.every((each) => isIn(label, each)));
  if (named) return other ? undefined : named;
  return isLast(bare) ? choices.at(-1) : choices[PLACES.findIndex((isPlace) => isPlace(bare))];
}

function isTime(answer: string, today: Today): boolean {
  try {
    return readWhen(answer, today)?.leftOver === '';
  } catch (error) {
    if (error instanceof HearthError) return false;
    throw error;
  }
}

/** The call that is left to make, if the last turn ended by asking which thing or time was meant and this answer says. */
export function settled(last: Turn | undefined, answer: string, today: Today): AgentCall | undefined {
  const events = last?.events ?? [];
  const asking = eventsOf(events, 'tool_result').findLast(
    ({ ambiguity, needsTime }) => ambiguity ?? needsTime,
  );
  const call = eventsOf(events, 'tool_call').find(({ callId }) => callId === asking?.callId);
  const taker = eventsOf(events, 'agent').findLast(
    ({ seq, step }) => call && seq < call.seq && step === call.step,
  );
  if (!asking || !call || !taker || answer.length > LONGEST_ANSWER) return undefined;
  const { ambiguity } = asking;
  const made = (args: unknown): AgentCall => ({ agent: taker.agent, name: call.name, args });
  if (ambiguity) {
    const choice = chosen(ambiguity.choices, answer);
    return choice && made(withChoices(call.args as object, ambiguity.said, [choice.name])[0]);
  }
  const args = call.args as { when?: string };
  return isTime(answer, today) ? made({ ...args, when: `${args.when ?? ''} ${answer}`.trim() }) : undefined;
}
