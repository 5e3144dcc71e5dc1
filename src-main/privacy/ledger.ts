import { Temporal } from 'temporal-polyfill';
import type { Logbook } from '#main/net/index.ts';
import type { Services } from '#main/tools/services.ts';
import type { CommandInput } from '#shared/commands/index.ts';
import { HearthError } from '#shared/errors.ts';
import { formatMoney, priceOf, type Departure, type Price, type Spending } from '#shared/privacy.ts';
import type { Usage } from '#shared/run-events.ts';

type Ground = Pick<Services, 'store' | 'config' | 'now'>;
type Row = Omit<Departure, 'cloud' | 'estimated' | 'cost'> & { cloud: number; estimated: number };

/** What left this computer. Housekeeping removes what is over a year old. */
export function openLogbook({ store, now }: Pick<Ground, 'store' | 'now'>): Logbook {
  return {
    left: (entry) =>
      store.run(
        `INSERT INTO privacy_departures (at, host, purpose, agent, model, cloud, bytes)
         VALUES (@at, @host, @purpose, @agent, @model, @cloud, @bytes)`,
        { ...entry, at: now(), cloud: Number(entry.cloud) },
      ).id,
    answered: (id, status) =>
      void store.run('UPDATE privacy_departures SET status = ? WHERE id = ?', status, id),
  };
}

export function noteTokens({ store }: Ground, id: number, usage: Usage, estimated: boolean): void {
  store.run(
    `UPDATE privacy_departures SET prompt_tokens = @promptTokens, cached_tokens = @cachedTokens,
       output_tokens = @outputTokens, estimated = @estimated WHERE id = @id`,
    { ...usage, id, estimated: Number(estimated) },
  );
}

/** Cached tokens are among the prompt's. */
function costOf({ promptTokens, cachedTokens, outputTokens }: Usage, price: Price): number {
  const { input, output, cachedInput = input } = price;
  const cached = cachedTokens ?? 0;
  const fresh = Math.max(0, (promptTokens ?? 0) - cached);
  return (fresh * input + cached * cachedInput + (outputTokens ?? 0) * output) / 1e6;
}

/** Costs are worked out on reading, so a price that is entered late also covers earlier calls. */
export function listDepartures(
  { store, config }: Ground,
  { limit, checks }: CommandInput<'privacy.departures'>,
): Departure[] {
  const rows = store.all<Row>(
    `SELECT id, at, host, purpose, agent, model, cloud, bytes, status, estimated,
       prompt_tokens AS promptTokens, cached_tokens AS cachedTokens, output_tokens AS outputTokens
     FROM privacy_departures WHERE ? OR purpose <> 'check' ORDER BY id DESC LIMIT ?`,
    Number(checks),
    limit,
  );
  return rows.map(({ cloud, estimated, ...row }) => {
    const price = cloud ? priceOf(config.get().cloud.prices, row.model ?? '') : undefined;
    return { ...row, cloud: cloud > 0, estimated: estimated > 0, cost: price ? costOf(row, price) : null };
  });
}

export function spending({ store, config, now }: Ground): Spending {
  const today = Temporal.Instant.fromEpochMilliseconds(now()).toZonedDateTimeISO(config.timeZone());
  const used = store.all<Usage & { model: string }>(
    `SELECT model, sum(prompt_tokens) AS promptTokens, sum(cached_tokens) AS cachedTokens,
       sum(output_tokens) AS outputTokens
     FROM privacy_departures WHERE cloud AND at >= ? AND prompt_tokens IS NOT NULL GROUP BY model`,
    today.with({ day: 1 }).startOfDay().epochMilliseconds,
  );
  const priced = used.map((usage) => ({ ...usage, price: priceOf(config.get().cloud.prices, usage.model) }));
  return {
    spent: priced.reduce((sum, { price, ...usage }) => sum + (price ? costOf(usage, price) : 0), 0),
    unpriced: priced.filter(({ price }) => !price).map(({ model }) => model),
  };
}

/** Throws if the month's budget forbids another call to this cloud model. No budget can be kept without a price. */
export function checkBudget(ground: Ground, model: string): void {
  const { monthlyBudget, prices, currency } = ground.config.get().cloud;
  if (monthlyBudget === undefined) return;
  const price = priceOf(prices, model);
  if (!price) throw new HearthError('privacy.errors.noPrice', { model });
  const free = !price.input && !price.output && !price.cachedInput;
  if (!free && spending(ground).spent >= monthlyBudget)
    throw new HearthError('privacy.errors.budget', { model, budget: formatMoney(monthlyBudget, currency) });
}
