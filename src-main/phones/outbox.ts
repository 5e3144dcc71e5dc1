import { applyToList, finishLate } from '#main/household/index.ts';
import type { Store } from '#main/storage/index.ts';
import type { Services } from '#main/tools/services.ts';
import { codeOf, HearthError } from '#shared/errors.ts';
import type { Device } from '#shared/phones/devices.ts';
import {
  operation,
  type Applied,
  type Operation,
  type OperationResult,
  type SeenItem,
} from '#shared/phones/outbox.ts';
import { failureOf } from '#shared/phones/routes.ts';
import { parseInput } from '#shared/validate.ts';

/** An operation is known again until this many later ones have come, which is years of shopping. */
const MOST_KEPT = 50_000;

function outcomeOf(store: Store, id: string): Applied | undefined {
  const row = store.get<{ outcome: string }>('SELECT outcome FROM operations WHERE id = ?', id);
  return row && (JSON.parse(row.outcome) as Applied);
}

function keep(store: Store, id: string, outcome: Applied): void {
  store.run(
    'INSERT INTO operations (id, outcome) VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET outcome = excluded.outcome',
    id,
    JSON.stringify(outcome),
  );
}

/** `own` holds the entries that the phone made itself, which are no news to it. */
function apply(services: Services, device: Device, sent: Operation, own: Set<number>): Applied {
  const { store } = services;
  if (sent.kind === 'finish') {
    if (device.listOnly) throw new HearthError('access.notOpen');
    return finishLate(services, sent, device.memberId);
  }
  if (sent.kind === 'add') return applyToList(store, sent, own);
  if (!('madeBy' in sent.item)) return applyToList(store, { ...sent, item: sent.item }, own);

  const maker = outcomeOf(store, sent.item.madeBy);
  const item: SeenItem | undefined = maker?.item;
  if (!maker || !item) throw new HearthError('shopping.errors.itemGone');
  const outcome = applyToList(store, { ...sent, item }, own);
  keep(store, sent.item.madeBy, { ...maker, item: outcome.item ?? item });
  // The phone showed this row apart from the rest of that thing, and so knew of the rest.
  return outcome.conflict?.kind === 'more' ? { ...outcome, conflict: null } : outcome;
}

/** One that could never work is refused alone, or it would hold up the outbox for ever. A failing disk fails them all. */
function attempt(services: Services, device: Device, sent: { id: string }, own: Set<number>): Applied {
  try {
    const valid = parseInput(operation, sent, 'access.http.badBody', sent.id);
    return services.store.transaction(() => apply(services, device, valid, own));
  } catch (error) {
    if (/^SQLITE_(?!CONSTRAINT)/.test(codeOf(error) ?? '')) throw error;
    // The item is still as the phone saw it, for the operations that follow this one.
    const named = operation.safeParse(sent).data;
    const item = named && 'item' in named ? named.item : undefined;
    return {
      applied: false,
      conflict: { kind: 'refused', ...failureOf(error) },
      item: item && 'madeBy' in item ? outcomeOf(services.store, item.madeBy)?.item : item,
    };
  }
}

/** Applies a phone's operations in order. Each is noted in the transaction that applies it, and so is applied once. */
export function applyOutbox(
  services: Services,
  device: Device,
  operations: { id: string; kind?: unknown }[],
): OperationResult[] {
  const { store } = services;
  const own = new Set<number>();
  if (operations.length === 0) return [];
  return store.transaction(() => {
    store.run(
      'DELETE FROM operations WHERE position <= (SELECT max(position) FROM operations) - ?',
      MOST_KEPT,
    );
    return operations.map((sent) => {
      const known = outcomeOf(store, sent.id);
      const outcome = known ?? attempt(services, device, sent, own);
      if (!known) keep(store, sent.id, outcome);
      const { applied, conflict, item } = outcome;
      if (applied && (sent.kind === 'add' || sent.kind === 'edit'))
        for (const id of item?.ids ?? []) own.add(id);
      return { id: sent.id, applied, conflict };
    });
  });
}
