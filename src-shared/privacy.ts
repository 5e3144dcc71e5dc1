import { z } from 'zod';
import { language, t } from './text.ts';

/** The kinds of thing that a cloud model can be given. Each has its own grant, and all but `task` are private data. */
export const DISCLOSURES = ['task', 'files', 'results', 'skills', 'history', 'notes'] as const;
export type Disclosure = (typeof DISCLOSURES)[number];

/** A recipient is a host, or this: whoever an Ollama of the user's passes a cloud model's requests on to. */
export const OLLAMA_CLOUD = 'ollama-cloud';

export function recipientName(recipient: string): string {
  return recipient === OLLAMA_CLOUD ? t('privacy.ollamaCloud') : recipient;
}

const amount = z.number().min(0).max(1_000_000);

/** For a million tokens. */
const price = z.object({ input: amount, output: amount, cachedInput: amount.optional() });
export type Price = z.output<typeof price>;

/** The keys of config.yaml that concern the cloud. */
export const cloudSettings = {
  cloud: z
    .object({
      monthlyBudget: amount.optional(),
      currency: z
        .string()
        .regex(/^[A-Z]{3}$/, { error: () => t('privacy.errors.currency') })
        .default('USD'),
      /** By model name. Hearth comes with none, since prices change and a wrong one would break the budget. */
      prices: z.record(z.string(), price).default({}),
      /** The recipients that may be sent documents and searches, to make embeddings of them. */
      embeddings: z.array(z.string()).default([]),
    })
    .prefault({}),
};

/** The same, for one agent. */
export const agentCloudSettings = {
  /** What it may send to each recipient without asking. */
  cloud: z.record(z.string(), z.array(z.enum(DISCLOSURES))).default({}),
};

export function priceOf(prices: Record<string, Price>, model: string): Price | undefined {
  return Object.hasOwn(prices, model) ? prices[model] : undefined;
}

/** What an agent may send to one recipient. */
export interface CloudGrant {
  agent: string;
  recipient: string;
  kinds: Disclosure[];
}

/** `check` asks a model server about itself, and carries nothing of the user's. */
export type Purpose = 'chat' | 'embedding' | 'check' | 'mcp' | 'page' | 'calendar' | 'sync' | 'download';

/** A request that left this computer. Nothing of its content, path or query is kept. */
export interface Departure {
  id: number;
  at: number;
  host: string;
  purpose: Purpose;
  /** The agent's name, for people. */
  agent: string | null;
  model: string | null;
  /** It went to a cloud model, which may charge for it. */
  cloud: boolean;
  /** Of its address and body. */
  bytes: number;
  /** Null until the server answers, and if it never does. */
  status: number | null;
  promptTokens: number | null;
  cachedTokens: number | null;
  outputTokens: number | null;
  /** The server gave no count, so the tokens were estimated from the text. */
  estimated: boolean;
  /** Null if the model has no price, or the request is not one to a cloud model. */
  cost: number | null;
}

export interface Spending {
  /** This calendar month's, for the models that have a price. */
  spent: number;
  /** The models that were called this month and have none. */
  unpriced: string[];
}

export function formatMoney(value: number, currency: string): string {
  // One request often costs a fraction of a cent.
  const digits = value > 0 && value < 0.01 ? { maximumSignificantDigits: 2 } : {};
  return new Intl.NumberFormat(language(), { style: 'currency', currency, ...digits }).format(value);
}
