import { z } from 'zod';
import type { Store } from '#main/storage/index.ts';
import type { Services } from '#main/tools/services.ts';
import { defineTool, type Tool, type ToolResult } from '#main/tools/tool.ts';
import { fold } from '#shared/fold.ts';
import { allergiesMeant, DIETS, ruledOutBy } from '#shared/food/index.ts';
import { freeColour, type Member, type MemberDraft } from '#shared/members.ts';
import { allergyName } from '#shared/safety.ts';
import { language, t } from '#shared/text.ts';
import { findMember, listMembers, memberCalled, saveMember } from './members.ts';
import { isMember, readDiet } from './named.ts';

const foods = z.array(z.string().max(100)).max(100).optional();
const change = z.object({
  name: z.string().max(100),
  /** Takes the place of all that they have. */
  allergies: foods,
  add: foods,
  remove: foods,
  diet: z.enum(DIETS).nullable().optional(),
});

export function memberTools({ store }: Pick<Services, 'store'>): Tool[] {
  return [
    defineTool({
      name: 'members_list',
      description: 'who lives here, with allergies and diets',
      examples: [{ request: 'is Ann allergic to anything?', args: { name: 'Ann' } }],
      input: z.object({ name: z.string().optional() }),
      hears: { members_list: (said) => ({ name: said.skipping('what', 'diet').one('who') }) },
      effect: 'read',
      final: true,
      run({ name }) {
        const members = name ? [findMember(store, name)] : listMembers(store);
        const title = t(members.length > 0 ? 'members.card.listed' : 'members.noneToPick');
        return result(title, members, { members: members.map(plainMember) });
      },
    }),
    defineTool({
      name: 'members_set',
      description: 'note an allergy or a diet',
      examples: [{ request: 'Ann is allergic to kiwi', args: { name: 'Ann', add: ['kiwi'] } }],
      input: change,
      hears: {
        members_allergy(said) {
          const add = said.all('what');
          return add.length > 0 ? said.all('who').map((name) => ({ name, add })) : [];
        },
        members_diet(said) {
          const diet = said.read('diet', readDiet);
          return diet ? said.all('who').map((name) => ({ name, diet })) : [];
        },
        members_other(said) {
          const [name, foods] = [said.one('who'), said.all('what')];
          if (name && !isMember(store, name)) return { name, add: foods };
          return name && foods.length > 0 ? { name, remove: foods } : {};
        },
      },
      // Someone new changes every meal's servings, and a guest who is only spoken of is no member.
      sweeping: ({ name }) => !memberCalled(store, name),
      effect: 'write',
      final: true,
      lasting: true,
      asks: (args) => changed(store, args).lost.length > 0,
      preview(args) {
        const { after, lost } = changed(store, args);
        const values = { name: after.name, allergies: namesOf(lost) };
        return {
          action: t(lost.length > 0 ? 'members.card.takeAway' : 'members.card.change', values),
          items: [describe(after)],
        };
      },
      run(args) {
        const { before, after } = changed(store, args);
        saveMember(store, after, before?.id);
        const title = t(before ? 'members.card.changed' : 'members.card.added', { name: after.name });
        return result(title, [after], plainMember(after));
      },
    }),
  ];
}

function changed(
  store: Store,
  { name, allergies, add = [], remove = [], diet }: z.output<typeof change>,
): { before: Member | undefined; after: MemberDraft; lost: string[] } {
  const before = memberCalled(store, name);
  const had = before?.allergies ?? [];
  const removed = remove.flatMap(allergiesMeant).map(keyOf);
  const wanted = [...(allergies?.flatMap(allergiesMeant) ?? had), ...add.flatMap(allergiesMeant)].filter(
    (allergy) => allergy && !removed.includes(keyOf(allergy)),
  );
  const kept = wanted.filter(
    (allergy, at) => wanted.findIndex((each) => keyOf(each) === keyOf(allergy)) === at,
  );
  const covered = kept.flatMap(marksOf);
  const after = { name: name.trim(), colour: freeColour(listMembers(store)), diet: null, ...before };
  return {
    before,
    after: { ...after, allergies: kept, ...(diet !== undefined && { diet }) },
    lost: had.filter((allergy) => !marksOf(allergy).every((mark) => covered.includes(mark))),
  };
}

function marksOf(allergy: string): string[] {
  return ruledOutBy(allergy) ?? [fold(allergy)];
}

/** Equal for "mushroom" and "setas". */
function keyOf(allergy: string): string {
  return marksOf(allergy).join();
}

function plainMember({ name, allergies, diet }: MemberDraft): Pick<Member, 'name' | 'allergies' | 'diet'> {
  return { name, allergies, diet };
}

function namesOf(allergies: string[]): string {
  return new Intl.ListFormat(language()).format(
    allergies.map((allergy) => allergyName(allergy).toLowerCase()),
  );
}

/** "Maya: allergic to peanuts · Vegetarian". */
function describe({ name, allergies, diet }: MemberDraft): string {
  const key = allergies.length > 0 ? 'members.card.allergic' : 'members.card.noAllergies';
  return [t(key, { name, allergies: namesOf(allergies) }), diet && t(`members.diets.${diet}`)]
    .filter(Boolean)
    .join(' · ');
}

function result(title: string, members: MemberDraft[], data: unknown): ToolResult {
  const items = members.map(describe);
  const unknown = members.flatMap(({ allergies }) => allergies.filter((allergy) => !ruledOutBy(allergy)));
  const detail = unknown.length > 0 ? t('members.card.unknown', { allergies: namesOf(unknown) }) : undefined;
  return {
    text: [title, ...items, detail].filter(Boolean).join('\n'),
    data,
    card: { kind: 'note', title, detail, items },
  };
}
