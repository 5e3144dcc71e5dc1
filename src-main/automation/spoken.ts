import { mentions, theOne, todayOf } from '#main/household/index.ts';
import type { ToolContext } from '#main/tools/tool.ts';
import {
  type Today,
  checkHeld,
  formatTime,
  movedBy,
  readWhen,
  readWhole,
  weekdayOf,
  whenPhrases,
} from '#shared/dates/index.ts';
import { HearthError, Question } from '#shared/errors.ts';
import { fold, foldedWords } from '#shared/fold.ts';
import { anyWord } from '#shared/language/index.ts';
import { formatTrigger, type Rule, type RuleDraft, type Trigger } from '#shared/rules.ts';
import { listRules, type Ground } from './rules.ts';
import { ruleFrom, withoutOpening } from './spoken-action.ts';
import { readTrigger, readWholeTrigger } from './spoken-trigger.ts';

const KIND = new RegExp(
  anyWord(({ rules }) => rules.kind),
  'giu',
);
/** A rule may be said over this many turns: the request, and the answer to "when?" or "what?". */
const TURNS_PER_RULE = 2;

function holdsAll(text: string, part: string): boolean {
  const words = foldedWords(text);
  return foldedWords(part).every((word) => words.includes(word));
}

/** A model's `when` counts only as a quotation, and then with all of the phrase that it is from. */
function triggersSaid(ground: Ground, when: string, conversationId: string | null): Trigger[] {
  const today = todayOf(ground);
  const said = ground.store
    .all<{ request: string }>(
      'SELECT request FROM turns WHERE conversation_id = ? AND set_aside IS NULL ORDER BY position DESC LIMIT ?',
      conversationId,
      TURNS_PER_RULE,
    )
    .map(({ request }) => request);
  const source = said.find((request) => holdsAll(request, when));
  if (said.length === 0 || (source && when.trim() && fold(source) !== fold(when))) {
    const phrases = whenPhrases(source ?? '', today).filter((phrase) => holdsAll(phrase.said, when));
    const triggers = readWholeTrigger((phrases.length === 1 ? phrases[0]?.said : undefined) ?? when, today);
    if (triggers) return triggers;
  }
  for (const request of said) {
    const reading = readTrigger(request, today);
    if (reading) return reading.triggers;
  }
  throw new Question('automation.ask.when');
}

/** What a request says to do, without when. If its time cannot be read, the tool says why. */
export function withoutTrigger(request: string, today: Today): string {
  try {
    return readTrigger(request, today)?.rest ?? request;
  } catch (error) {
    if (error instanceof HearthError) return request;
    throw error;
  }
}

/** One rule for each day and time that was said. With several times, each has its own in its name. */
export async function draftRules(
  ground: Ground,
  said: { when: string; do: string },
  { conversationId, signal }: ToolContext,
): Promise<RuleDraft[]> {
  const triggers = triggersSaid(ground, said.when, conversationId);
  const routed = await ground.assistant.forRules.route(withoutOpening(said.do), signal);
  const [agent, ...others] = routed.filter((id) => id !== 'automation');
  return triggers.map((trigger, _, all) => {
    const rule = ruleFrom(
      said.do,
      trigger,
      todayOf(ground),
      agent && others.length === 0 ? agent : 'general',
    );
    const timed =
      trigger.kind === 'schedule' &&
      all.some((other) => other.kind === 'schedule' && other.time !== trigger.time);
    return timed ? { ...rule, name: `${rule.name} ${formatTime(trigger.time)}` } : rule;
  });
}

/** The rule that is meant by its name, or else by its time: "the Sunday rule". */
export function ruleCalled(ground: Ground, said: string): Rule {
  const rules = listRules(ground.store);
  const name = said.replace(KIND, ' ').trim();
  const [only, other] = name ? rules.filter((rule) => mentions(name, rule.name)) : rules;
  if (only && !other) return only;
  if (other && !name)
    throw new Question('automation.ask.which', { names: rules.map((rule) => rule.name).join('; ') });
  const byName = rules.some((rule) => mentions(rule.name, name));
  const described = (rule: Rule): string =>
    byName ? rule.name : `${rule.name} (${formatTrigger(rule.trigger, todayOf(ground))})`;
  return theOne(rules, described, name || said, 'automation.errors.noSuchRule');
}

/** A time alone keeps the days, and days alone keep the time. */
export function movedRule(ground: Ground, said: { rule: string; when: string }): Rule {
  const rule = ruleCalled(ground, said.rule);
  const [today, old] = [todayOf(ground), rule.trigger];
  if (old.kind !== 'schedule' || !readWhen(said.when, today)) {
    const [trigger, second] = readWholeTrigger(said.when, today) ?? [];
    if (second) throw new Question('dates.cannotHold.several', { said: said.when });
    if (!trigger) throw new Question('automation.ask.when');
    return { ...rule, trigger };
  }
  const when = readWhole(said.when, today, ['repeat', 'shift'], { time: old.time });
  const from = { date: when?.date ?? (when?.repeat ? today.date : old.date), time: when?.time ?? old.time };
  const { date, time } = when?.shift ? movedBy(from, when.shift) : from;
  if (when?.repeat || !old.repeat)
    return { ...rule, trigger: { ...old, date, time, repeat: when?.repeat ?? null } };
  if (when && old.repeat.nth && date !== from.date) checkHeld(when, said.when, []);
  const { unit, weekdays } = old.repeat;
  const turned = weekdays.map((day) => ((day + 6 + weekdayOf(date) - weekdayOf(from.date)) % 7) + 1).sort();
  const repeat = { ...old.repeat, weekdays: unit === 'week' && when?.date ? [weekdayOf(date)] : turned };
  return { ...rule, trigger: { ...old, date, time, repeat } };
}
