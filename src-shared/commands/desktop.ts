import { z } from 'zod';
import type { ApiStatus } from '../access.ts';
import type { Translation } from '../languages.ts';
import { command, type Command } from './define.ts';

/** A notification that the system did not show. */
export interface Notice {
  id: string;
  title: string;
  body: string;
  screen: string;
}

/** Commands that need a window. The desktop door answers them itself. */
export const desktopCommands = {
  /** Null when the user cancels. */
  'desktop.pickFolder': command({}).returns<string | null>(),
  /** Empty when the user cancels. */
  'desktop.pickFiles': command({}).returns<string[]>(),
  /** Asks where to save, then writes. Gives the path, or null when the user cancels. */
  'desktop.saveText': command({ name: z.string(), text: z.string() }).returns<string | null>(),
  /** The messages that are typed but not sent, each as JSON. */
  'desktop.drafts': command({}).returns<Record<string, string>>(),
  /** Null removes it. */
  'desktop.keepDraft': command({ key: z.string(), json: z.string().nullable() }).returns(),
  /** Its topic is `notices`. */
  'desktop.notices': command({}).returns<Notice[]>(),
  'desktop.dismissNotice': command({ id: z.string() }).returns(),
  'desktop.copy': command({ text: z.string() }).returns(),
  'desktop.openLink': command({ url: z.url({ protocol: /^(https?|mailto)$/ }) }).returns(),
  'desktop.showDataFolder': command({}).returns(),
  /** What the system holds, and config.yaml does not. Its topic is `desktop`. */
  'desktop.status': command({}).returns<{ startsAtLogin: boolean; shortcutProblem: string | null }>(),
  'desktop.startAtLogin': command({ on: z.boolean() }).returns(),
  'desktop.apiStatus': command({}).returns<ApiStatus>(),
  /** The JSON with which another MCP client starts this installation, on this data folder. */
  'desktop.mcpSnippet': command({}).returns<string>(),
  /** The main window has been drawn, so work that would have held it up may begin. */
  'desktop.drawn': command({}).returns(),
  'desktop.hideQuickAsk': command({}).returns(),
  'desktop.pinQuickAsk': command({ pinned: z.boolean() }).returns(),
  /** Hides quick ask and opens the main window, on the conversation if one is given. */
  'desktop.continue': command({ conversationId: z.string().optional() }).returns(),
};

/** A page needs only this to draw itself, so it is answered before the core is open. */
export interface EarlyCommands {
  /** The words of the interface. Its topic is `language`. */
  'desktop.translation': Command<z.ZodObject<Record<string, never>>, Translation>;
}
