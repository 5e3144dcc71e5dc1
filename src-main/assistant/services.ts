import type { StartExtraction } from '#main/extraction/index.ts';
import type { Models } from '#main/models/index.ts';
import type { Activity } from '#main/tools/activity.ts';
import type { Approvals } from '#main/tools/approvals.ts';
import type { Gate } from '#main/tools/gate.ts';
import type { Services } from '#main/tools/services.ts';
import type { Tool } from '#main/tools/tool.ts';
import type { Registry } from './agents/registry.ts';
import type { Runs } from './run/runs.ts';

/** What the assistant's pieces work with. */
export interface AssistantServices extends Services {
  models: Models;
  gate: Gate;
  activity: Activity;
  approvals: Approvals;
  registry: Registry;
  runs: Runs;
  extract: StartExtraction;
  /** Every tool, in any agent's scope or none. */
  tools: () => Tool[];
  /** Waits for the servers that could have a tool among `patterns`. Gives a line for each that is not running. */
  toolsReady: (patterns: string[], signal: AbortSignal) => Promise<string[]>;
}
