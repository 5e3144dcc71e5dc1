import type { ImportProgress } from './commands/importing.ts';
import type { InstallProgress } from './commands/setup.ts';
import type { ExtractionProgress } from './extraction.ts';
import type { RunEvent, Turn } from './run-events.ts';

/** News from the core. `heardBy` says how much of it a caller hears. `caller` names the guest whose run it is. */
export type AppEvent =
  /** A turn starts. It takes the place of `replaces` and of every turn after that one, if it ends well. */
  | { type: 'turn'; turn: Turn; replaces?: string; caller?: string }
  | { type: 'run'; runId: string; conversationId: string | null; event: RunEvent; caller?: string }
  /**
   * What was read under these topics is out of date. A table's topic is its name up to the first
   * underscore; `settings` and `agents` stand for their files.
   */
  | { type: 'changed'; topics: string[] }
  | { type: 'import'; progress: ImportProgress }
  /** A model is on its way into Ollama. */
  | { type: 'install'; progress: InstallProgress }
  /** Pages are being read for recipes. */
  | { type: 'extraction'; progress: ExtractionProgress }
  /** For the desktop to show as a notification. A click on it opens the screen. */
  | { type: 'notify'; title: string; body: string; screen: string }
  /** From the application menu to the main window. */
  | { type: 'palette' }
  /** From the desktop to a window: show this screen. */
  | { type: 'navigate'; screen: string; conversationId?: string };
