import { z } from 'zod';
import { command } from './define.ts';

export interface AgentSummary {
  id: string;
  name: string;
  description: string;
  tools: string[];
  /** It is switched on and its profile resolves to a model. */
  available: boolean;
  enabled: boolean;
  builtIn: boolean;
  profile: string;
  examples: string[];
}

export interface AgentList {
  agents: AgentSummary[];
  /** One message per broken agent file, naming the file and the line. */
  problems: string[];
}

export const agentCommands = {
  /** With `wait`, the MCP servers that agents use are started first, so that their tools are listed. */
  'agents.list': command({ wait: z.boolean().default(false) })
    .openTo('member', 'program')
    .returns<AgentList>(),
};

/** What the editor's form shows of an agent's file. */
export interface AgentForm {
  name: string;
  description: string;
  prompt: string;
  model: string;
  readOnly: boolean;
  examples: string[];
  /** The tools that its patterns give, of those that there are now. */
  tools: string[];
  /** Tools that a pattern such as `!*_delete` rules out. Only an edit of the text lifts that. */
  barred: string[];
}

/** The text of an agent's file, with its form or with what is wrong. */
export type AgentText = { text: string } & (
  { form: AgentForm; problem: null } | { form: null; problem: { line: number; cause: string } }
);

const formChanges = z
  .object({
    name: z.string(),
    description: z.string(),
    prompt: z.string(),
    model: z.string(),
    readOnly: z.boolean(),
    examples: z.array(z.string()),
    /** Only the tools that were ticked or unticked. */
    tools: z.record(z.string(), z.boolean()),
  })
  .partial();
export type FormChanges = z.output<typeof formChanges>;

export const agentFileCommands = {
  /** The user's files, broken ones too. `replaces` says that a built-in agent has the same id. */
  'agents.files': command({}).returns<{ id: string; path: string; replaces: boolean }[]>(),
  /** An agent's file, or a copy of it under another name. Without an id, the text of a new one. */
  'agents.open': command({
    id: z.string().optional(),
    copy: z.boolean().default(false),
  }).returns<AgentText>(),
  /** Puts the form's changes into a text, and saves nothing. Other keys and comments are kept. */
  'agents.revise': command({ text: z.string(), changes: formChanges.default({}) }).returns<AgentText>(),
  /** Gives the id. `replacing` holds the text as it was opened, so that an edit made elsewhere is not lost. */
  'agents.save': command({
    text: z.string(),
    replacing: z.object({ id: z.string(), text: z.string() }).optional(),
  }).returns<string>(),
  /** Deletes the user's file. A built-in agent that it replaced comes back. */
  'agents.delete': command({ id: z.string() }).returns(),
};
