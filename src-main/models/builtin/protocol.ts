import type { CallSettings, Output, Prompt, Warming } from '../types.ts';

/** What an engine process is started with. It serves this one model. One for a trial has none. */
export interface Setup {
  path: string;
  /** Changes whenever the file does. */
  identity: string;
  snapshotFolder: string;
  movingFile: string;
  threads?: number;
}

export type Job =
  | { type: 'chat'; prompt: Prompt; settings: CallSettings }
  | ({ type: 'warm'; prompt: Prompt; settings: CallSettings } & Warming)
  | { type: 'embed'; texts: string[]; settings: CallSettings };

/** Only starts llama.cpp, to see that it runs on this computer. */
export interface Trial {
  type: 'try';
}

/** A process has one job at a time, and `stop` is for that one. */
export type Order = Job | Trial | { type: 'stop' };

export type Result = Output | { type: 'vector'; vector: number[] };

export type FailureKind = 'overflow' | 'outOfMemory' | 'noBinary' | 'cannotLoad' | 'failed';

/** Every job ends with `done`, also a stopped one. */
export type Report = Result | { type: 'done'; failure?: { kind: FailureKind; cause: string } };
