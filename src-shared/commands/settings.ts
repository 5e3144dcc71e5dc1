import { z } from 'zod';
import type { Settings } from '../settings.ts';
import { command } from './define.ts';

export interface SettingsState {
  settings: Settings;
  /** What is wrong with config.yaml. While it is set, the last good settings hold and none can be saved. */
  problem: string | null;
  /** None of the file can be read, and there are no earlier settings to hold in its place. */
  unread: boolean;
  dataFolder: string;
}

export interface ModelInfo {
  name: string;
  /** As the server reports them: `completion`, `tools`, `thinking`, `vision`, `embedding`. */
  capabilities: string[];
  bytes: number | null;
  parameters: number | null;
  maxContextTokens: number | null;
  /** The context that the server has settled on, where a request cannot choose it. */
  servedContextTokens?: number;
  /** The server does not say what the model can do, so `capabilities` is a guess that a profile may correct. */
  assumed?: boolean;
  /** The server takes native tools, and never shows them to the model. */
  dropsTools?: boolean;
  /** The server takes a format for the reply, and does not hold this model to it. */
  ignoresFormat?: boolean;
  /** The server passes this model's requests on to a cloud service. */
  cloud: boolean;
}

/** A null value removes the key. */
const change = z.object({ path: z.array(z.string()).min(1), value: z.json() });
export type SettingsChange = z.output<typeof change>;

export const settingsCommands = {
  'settings.get': command({}).returns<SettingsState>(),
  /** Edits config.yaml, keeping its comments. All changes apply or none. */
  'settings.set': command({ changes: z.array(change) }).returns(),
  /** The models of a configured endpoint. Fails with the cause when it cannot be reached. */
  'models.list': command({ endpoint: z.string() }).returns<ModelInfo[]>(),
};
