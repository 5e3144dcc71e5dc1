import type { Today } from '#shared/dates/index.ts';
import { Question } from '#shared/errors.ts';
import { anyWord, holdsWord, PACKS } from '#shared/language/index.ts';
import { templateRule, TEMPLATES, type RuleDraft, type Template, type Trigger } from '#shared/rules.ts';
import { t } from '#shared/text.ts';

const NAME_CHARACTERS = 60;

const OPENING = new RegExp(`^(?:${anyWord(({ rules }) => rules.opening, 'needed')}[\\s,:]*)+`, 'iu');
const REMINDING = new RegExp(
  `^${anyWord(({ rules }) => rules.remind)}(?: ${anyWord(({ rules }) => rules.remindOf)}(?!\\S))?[\\s:]*`,
  'iu',
);
const changesList = holdsWord(({ rules }) => rules.changesList);

function asksFor(template: Template, text: string): boolean {
  if (template === 'shoppingReminder' && changesList(text)) return false;
  return PACKS.en.rules.templates[template].every((_, at) =>
    holdsWord(({ rules }) => rules.templates[template][at])(text),
  );
}

function nameFrom(text: string): string {
  const letters = Array.from(text.replace(/^./, (letter) => letter.toUpperCase()));
  return letters.length > NAME_CHARACTERS
    ? `${letters.slice(0, NAME_CHARACTERS).join('').trimEnd()}…`
    : letters.join('');
}

export function withoutOpening(said: string): string {
  return said.trim().replace(OPENING, '');
}

/**
 * The rule that does what was said. Code does what it can, so the rule works with no model: a template, or a
 * reminder. Anything else goes to `agent`.
 */
export function ruleFrom(said: string, trigger: Trigger, today: Today, agent: string): RuleDraft {
  const text = withoutOpening(said);
  const onPlanning = trigger.kind === 'event' && trigger.event.endsWith('Planned');
  if (onPlanning && asksFor('ingredients', text) && !REMINDING.test(text))
    return templateRule('ingredients', today);
  const template = TEMPLATES.find((name) => name !== 'ingredients' && asksFor(name, text));
  const reminder = REMINDING.test(text) ? text.replace(REMINDING, '') : null;
  // "Remind me to plan next week's meals" leaves the planning to the user.
  const fits = template !== 'fillMenu' || (reminder === null && trigger.kind === 'schedule');
  if (template && fits) return { ...templateRule(template, today), trigger };

  if (reminder === '' && trigger.kind === 'event') {
    const name = t(`automation.events.${trigger.event}`);
    return { name, trigger, action: { kind: 'notify', text: '{{title}}', digests: [] } };
  }
  if (!(reminder ?? text)) throw new Question('automation.ask.what');
  if (reminder === null)
    return { name: nameFrom(text), trigger, action: { kind: 'agent', agent, prompt: text } };
  return { name: nameFrom(reminder), trigger, action: { kind: 'notify', text: reminder, digests: [] } };
}
