import { z } from 'zod';
import { desktopSettings } from './desktop-settings.ts';
import { LANGUAGES } from './languages.ts';
import { SLOTS } from './menu.ts';
import { isHomeAddress } from './phones/networks.ts';
import { agentCloudSettings, cloudSettings } from './privacy.ts';
import { t } from './text.ts';

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}

const variable = z.string().regex(/^[A-Za-z_]\w*$/, t('providers.key.notVariable'));

export const endpoint = z.object({
  provider: z.enum(['ollama', 'openai', 'anthropic', 'builtin']).default('ollama'),
  url: z.url({ protocol: /^https?$/ }).optional(),
  /** The user's own machine, so `localOnly` may reach it. */
  trusted: z.boolean().default(false),
  /** The name of the environment variable that holds its key. Without one, the keychain is asked. */
  apiKeyEnv: variable.optional(),
  /** For the built-in engine. Unset, it takes every performance core. */
  threads: z.int().min(1).max(256).optional(),
});

const profile = z.object({
  endpoint: z.string(),
  /** Further endpoints that serve the same model, tried in order when `endpoint` fails. */
  failover: z.array(z.string()).optional(),
  model: z.string().min(1),
  /** Whether the model sees images, for a server that does not say. */
  vision: z.boolean().optional(),
  temperature: z.number().min(0).max(2).optional(),
  seed: z.int().optional(),
  maxTokens: z.int().positive().optional(),
  contextTokens: z.int().min(256).optional(),
  think: z.boolean().optional(),
  /** How hard a reasoning model works, on Anthropic and OpenAI-compatible endpoints. */
  effort: z.enum(['low', 'medium', 'high']).optional(),
  toolCalls: z.enum(['auto', 'native', 'constrained']).default('auto'),
  /** `auto` is free for a cloud model or one known to have 7 billion parameters, and otherwise guided. */
  guidance: z.enum(['auto', 'guided', 'free']).optional(),
});

const agentOverride = z.object({
  model: z.string().optional(),
  enabled: z.boolean().default(true),
  /** The names of the skills that are switched on for it. */
  skills: z.array(z.string()).default([]),
  ...agentCloudSettings,
});

/** YAML reads `8080` and `true` as other things than text. */
const word = z.union([z.string(), z.number(), z.boolean()]).transform(String);

export const mcpServer = z.object({
  command: z.string().optional(),
  args: z.array(word).default([]),
  env: z.record(z.string(), word).default({}),
  cwd: z.string().optional(),
  url: z.string().optional(),
  /** `sse` tries the older transport first. */
  type: z.string().optional(),
  headers: z.record(z.string(), word).default({}),
  /** For a server that does not register OAuth clients by itself. */
  oauth: z
    .object({ clientId: word, clientSecret: word.optional(), port: z.int().min(1).max(65_535).optional() })
    .optional(),
  /** Believe its `readOnlyHint` and `agent_instruction`. */
  trusted: z.boolean().default(false),
  /** Lets `localOnly` reach it on another machine. */
  allowRemote: z.boolean().default(false),
  effects: z.record(z.string(), z.enum(['read', 'write', 'irreversible', 'external'])).default({}),
  disabled: z.boolean().default(false),
  /** How long it may stay silent. */
  timeoutSeconds: z.number().positive().max(86_400).default(60),
});

/** A CalDAV collection. */
const calendar = z.object({
  url: z.url({ protocol: /^https?$/ }),
  user: word.default(''),
  /** The name of the environment variable that holds its password. Without one, the keychain is asked. */
  passwordEnv: variable.optional(),
  /** Lets `localOnly` reach it on another machine. */
  allowRemote: z.boolean().default(false),
  /** New events go to it. Unset, they do if it is the only one. */
  newEvents: z.boolean().optional(),
  /** The menu is published to it. */
  menu: z.boolean().default(false),
  disabled: z.boolean().default(false),
});

/** config.yaml. Every key is optional, and keys that this version does not know are left alone. */
export const settingsSchema = z.object({
  localOnly: z.boolean().default(true),
  ...cloudSettings,
  timeZone: z
    .string()
    .refine(isTimeZone, { error: () => t('core.config.timeZone') })
    .optional(),
  /** Unset, it is the system's. */
  language: z.enum(LANGUAGES).optional(),
  household: z
    .object({
      /** 1 is Monday and 7 is Sunday. */
      firstWeekday: z.int().min(1).max(7).default(1),
      units: z.enum(['metric', 'us']).default('metric'),
      /** The meals that the week on the Menu screen shows. */
      meals: z.array(z.enum(SLOTS)).min(1).default(['dinner']),
    })
    .prefault({}),
  endpoints: z.record(z.string(), endpoint).default({}),
  models: z.record(z.string(), profile).default({}),
  /** Whether to offer the embedder while there is no `embedding` profile. An answer switches it off. */
  offerEmbedder: z.boolean().default(true),
  /** A folder with PP-OCR's two models, in the place of those that set-up fetches. */
  photoReader: z.string().min(1).optional(),
  agents: z.record(z.string(), agentOverride).default({}),
  router: z
    .object({ fallback: z.string().default('general'), instant: z.boolean().default(true) })
    .prefault({}),
  folders: z.array(z.string().min(1)).default([]),
  /** Where the daily backup also goes, with photos and settings. */
  backups: z.object({ folder: z.string().min(1).optional() }).prefault({}),
  approval: z.object({ timeoutSeconds: z.number().positive().max(86_400).default(60) }).prefault({}),
  skills: z.object({ timeoutSeconds: z.number().positive().max(3600).default(60) }).prefault({}),
  /** The app's HTTP API. `serve` takes only the port from here. */
  api: z
    .object({ enabled: z.boolean().default(false), port: z.int().min(0).max(65_535).default(4327) })
    .prefault({}),
  phones: z
    .object({
      enabled: z.boolean().default(false),
      port: z.int().min(0).max(65_535).default(4328),
      /** `auto` is every home network that this computer is on. */
      address: z
        .string()
        .refine((address) => address === 'auto' || isHomeAddress(address), {
          error: () => t('access.phones.notHome'),
        })
        .default('auto'),
      /** Lets phones that have no certificate use the shopping lists, unencrypted. */
      listOverHttp: z.boolean().default(false),
    })
    .prefault({}),
  /** The agents beyond the household's that the clients of `hearth mcp` may use, with their tools. */
  mcpClients: z.object({ agents: z.array(z.string()).default([]) }).prefault({}),
  mcpServers: z.record(z.string(), mcpServer).default({}),
  calendars: z.record(z.string(), calendar).default({}),
  desktop: desktopSettings.prefault({}),
});

export type Settings = z.output<typeof settingsSchema>;
export type CalendarSettings = z.output<typeof calendar>;
export type Endpoint = z.output<typeof endpoint>;
export type McpServer = z.output<typeof mcpServer>;
export type Profile = z.output<typeof profile>;
