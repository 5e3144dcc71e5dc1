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

function apply(services: Services, device: Device, sent: Operation): Applied {
  const { store } = services;
  if (sent.kind === 'finish') {
    if (device.listOnly) throw new HearthError('access.notOpen');
    return finishLate(services, sent, device.memberId);
  }
  const isOwn = (entryId: number): boolean =>
    store.get('SELECT 1 FROM operations_entries WHERE entry_id = ? AND device_id = ?', entryId, device.id) !==
    undefined;
  if (sent.kind === 'add') return applyToList(store, sent, isOwn);
  if (!('madeBy' in sent.item)) return applyToList(store, { ...sent, item: sent.item }, isOwn);

  const maker = outcomeOf(store, sent.item.madeBy);
  const item: SeenItem | undefined = maker?.item;
  if (!maker || !item) throw new HearthError('shopping.errors.itemGone');
  const outcome = applyToList(store, { ...sent, item }, isOwn);
  keep(store, sent.item.madeBy, { ...maker, item: outcome.item ?? item });
  // The phone showed this row apart from the rest of that thing, and so knew of the rest.
  return outcome.conflict?.kind === 'more' ? { ...outcome, conflict: null } : outcome;
}

/** One that could never work is refused alone, or it would hold up the outbox for ever. A failing disk fails them all. */
function attempt(services: Services, device: Device, sent: { id: string }): Applied {
  try {
    const valid = parseInput(operation, sent, 'access.http.badBody', sent.id);
    return services.store.transaction(() => apply(services, device, valid));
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

function applyOnce(services: Services, device: Device, sent: { id: string }): Applied {
  const { store } = services;
  const { made = [], ...outcome } = attempt(services, device, sent);
  keep(store, sent.id, outcome);
  for (const id of made) store.run('INSERT OR REPLACE INTO operations_entries VALUES (?, ?)', id, device.id);
  return outcome;
}

/** Applies a phone's operations in order. Each is noted in the transaction that applies it, and so is applied once. */
export function applyOutbox(
  services: Services,
  device: Device,
  operations: { id: string }[],
): OperationResult[] {
  const { store } = services;
  if (operations.length === 0) return [];
  return store.transaction(() => {
    store.run(
      'DELETE FROM operations WHERE position <= (SELECT max(position) FROM operations) - ?',
      MOST_KEPT,
    );
    store.run(
      'DELETE FROM operations_entries WHERE entry_id <= (SELECT max(entry_id) FROM operations_entries) - ?',
      MOST_KEPT,
    );
    return operations.map((sent) => {
      const { applied, conflict } = outcomeOf(store, sent.id) ?? applyOnce(services, device, sent);
      return { id: sent.id, applied, conflict };
    });
  });
}
