import { z } from 'zod';
import type { Effect } from '../run-events.ts';
import { mcpServer } from '../settings.ts';
import { command } from './define.ts';

export type ServerState = 'off' | 'starting' | 'ready' | 'failed' | 'signIn';

/** One input of a form: a template's, a prompt's, or one that a server asks for. */
export interface FormField {
  name: string;
  label: string;
  hint?: string;
  kind: 'text' | 'secret' | 'folder' | 'number' | 'integer' | 'boolean' | 'choice' | 'choices';
  required: boolean;
  options?: { value: string; label: string }[];
  initial?: FormValues[string];
}

const formValues = z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]));
export type FormValues = z.output<typeof formValues>;

/** A server's question to the user, in the middle of a call. */
export interface ServerForm {
  id: string;
  server: string;
  message: string;
  fields: FormField[];
}

export interface ServerStatus {
  name: string;
  /** Its command line or address, as config.yaml has it. */
  target: string;
  /** It is reached over the network, on another machine. */
  remote: boolean;
  state: ServerState;
  /** Why it is not running. */
  problem: string | null;
  tools: { name: string; description: string; effect: Effect }[];
  /** The last lines of its standard error, and what Hearth skipped. */
  log: string[];
}

export interface ServerTemplate {
  id: string;
  title: string;
  description: string;
  fields: FormField[];
}

/** A server that has not yet been added, as the user is shown it. */
export interface ServerDraft {
  name: string;
  target: string;
  remote: boolean;
  /** Its folder, environment and headers, a line each. */
  details: string[];
  /** The names of the secrets that were taken out of it. */
  secrets: string[];
}

export interface ServerPrompt {
  server: string;
  name: string;
  description: string;
  fields: FormField[];
}

export interface ServerResource {
  title: string;
  server: string;
  /** Put in a message, it attaches the resource. */
  mention: string;
}

const source = z.union([
  z.object({ json: z.string() }),
  z.object({ file: z.string() }),
  z.object({ template: z.string(), values: formValues }),
]);
export type ServerSource = z.output<typeof source>;

const server = { name: z.string() };
/** What says how a server is run or reached. */
const entry = mcpServer.pick({ command: true, args: true, env: true, cwd: true, url: true, headers: true });
export type ServerEntry = z.output<typeof entry>;

export const mcpCommands = {
  /** With `wait`, servers are started and waited for. */
  'mcp.servers': command({ wait: z.boolean().default(false) }).returns<ServerStatus[]>(),
  'mcp.restart': command(server).returns(),
  /** Also forgets its secrets. */
  'mcp.remove': command(server).returns(),
  'mcp.templates': command({}).returns<ServerTemplate[]>(),
  /** Runs and saves nothing. `seal` stands for exactly what was shown. */
  'mcp.review': command({ source }).returns<{ drafts: ServerDraft[]; keychain: boolean; seal: string }>(),
  'mcp.add': command({ source, seal: z.string(), allowRemote: z.boolean().default(false) }).returns(),
  /**
   * New secrets go to the keychain, and the server starts again. Trust does not follow it to another program or host.
   */
  'mcp.edit': command({ ...server, entry }).returns(),
  /** Writes an agent file for the server's tools, and gives the agent's id. */
  'mcp.makeSpecialist': command(server).returns<string>(),
  /** Gives the page to open in a browser. The server restarts once the user has signed in there. */
  'mcp.signIn': command(server).returns<{ url: string; keychain: boolean }>(),
  'mcp.forms': command({}).returns<ServerForm[]>(),
  'mcp.answerForm': command({
    id: z.string(),
    action: z.enum(['accept', 'decline', 'cancel']),
    values: formValues.optional(),
  }).returns(),
  /** What the running servers offer for a message. */
  'mcp.library': command({}).returns<{ prompts: ServerPrompt[]; resources: ServerResource[] }>(),
  /** A prompt's text, for the user to read and send. */
  'mcp.prompt': command({ server: z.string(), name: z.string(), values: formValues }).returns<string>(),
};
