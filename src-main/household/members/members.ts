import type { Store } from '#main/storage/index.ts';
import { HearthError } from '#shared/errors.ts';
import { fold, foldedWords } from '#shared/fold.ts';
import type { Member, MemberDraft } from '#shared/members.ts';
import { theOne, which } from '../names.ts';

export function listMembers(store: Store): Member[] {
  return store
    .all<Omit<Member, 'allergies' | 'ownDish'> & { allergies: string; ownDish: number }>(
      'SELECT id, name, colour, allergies, diet, own_dish AS ownDish FROM members ORDER BY id',
    )
    .map((row) => ({ ...row, allergies: JSON.parse(row.allergies) as string[], ownDish: row.ownDish === 1 }));
}

/** The member that a spoken name means. With several it asks which. */
export function findMember(store: Store, said: string): Member {
  return (
    memberCalled(store, said) ??
    theOne(listMembers(store), ({ name }) => name, said, 'members.errors.unknown')
  );
}

/** The member with that name, or with those words in theirs. No stem will do, since Daniela is not Daniel. */
export function memberCalled(store: Store, said: string): Member | undefined {
  const members = listMembers(store);
  const words = foldedWords(said);
  const same = members.find(({ name }) => fold(name) === fold(said));
  if (same || words.length === 0) return same;
  const found = members.filter(({ name }) => words.every((word) => foldedWords(name).includes(word)));
  if (found.length > 1)
    throw which(
      said,
      found.map(({ name }) => name),
    );
  return found[0];
}

export function saveMember(store: Store, draft: MemberDraft, id?: number): number {
  const name = draft.name.trim();
  if (!name) throw new HearthError('members.errors.noName');
  if (listMembers(store).some((other) => other.id !== id && fold(other.name) === fold(name))) {
    throw new HearthError('members.errors.taken', { name });
  }
  const allergies = [...new Set(draft.allergies.map((allergy) => allergy.trim()).filter(Boolean))];
  const values = [
    name,
    draft.colour,
    JSON.stringify(allergies),
    draft.diet,
    draft.ownDish === undefined ? null : Number(draft.ownDish),
  ];
  if (id === undefined) {
    return store.run(
      'INSERT INTO members (name, colour, allergies, diet, own_dish) VALUES (?, ?, ?, ?, coalesce(?, 0))',
      ...values,
    ).id;
  }
  const { changes } = store.run(
    'UPDATE members SET (name, colour, allergies, diet, own_dish) = (?, ?, ?, ?, coalesce(?, own_dish)) WHERE id = ?',
    ...values,
    id,
  );
  if (changes === 0) throw new HearthError('members.errors.gone');
  return id;
}

export function deleteMember(store: Store, id: number): void {
  const member = store.get<{ name: string }>('SELECT name FROM members WHERE id = ?', id);
  if (!member) throw new HearthError('members.errors.gone');
  store.deleted.keep('member', member.name, () => store.run('DELETE FROM members WHERE id = ?', id));
}
