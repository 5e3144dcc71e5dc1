import type { Permission } from '#shared/commands/activity.ts';
import type { Services } from './services.ts';

interface Grant extends Pick<Permission, 'agent' | 'tool' | 'folder'> {
  version: string | null;
  /** With this it holds in one conversation, and there despite the risks that the user has seen. */
  within?: { conversationId: string; source: string; doubt?: string | null };
}

/** Answers that last. One only spares a question: the call must still pass every other check of the gate. */
export interface Permissions {
  covers: (grant: Grant) => boolean;
  remember: (grant: Grant) => void;
  list: () => Permission[];
  revoke: (id: number) => void;
}

const MATCHING = `FROM permissions
  WHERE agent = @agent AND tool = @tool AND folder IS @folder AND conversation_id IS @conversationId`;

export function createPermissions({ store, now }: Services): Permissions {
  const rowOf = ({ within, ...grant }: Grant): object => ({
    ...grant,
    conversationId: within?.conversationId ?? null,
  });

  /** The call's doubt, and the servers, tools and attachments whose text is in the conversation, but for its own `source`. */
  function risksOf({ within }: Grant): string[] {
    if (!within) return [];
    const rows = store.all<{ source: string }>(
      `SELECT DISTINCT coalesce(event ->> 'server', event ->> 'name', event ->> '$.attachments[#-1].id') AS source
       FROM turns JOIN turns_events ON turn_id = turns.id
       WHERE conversation_id = ? AND (type = 'attachments' OR (type = 'tool_result' AND event ->> 'outsideText'))`,
      within.conversationId,
    );
    const sources = rows.map(({ source }) => source).filter((source) => source !== within.source);
    return within.doubt ? [...sources, within.doubt] : sources;
  }

  /** Undefined when no answer stands. */
  function risksAccepted(grant: Grant): string[] | undefined {
    // An answer that was given for another version has lapsed.
    store.run(`DELETE ${MATCHING} AND version IS NOT @version`, rowOf(grant));
    const given = store.get<{ risks: string }>(`SELECT risks ${MATCHING}`, rowOf(grant));
    return given && (JSON.parse(given.risks) as string[]);
  }

  return {
    covers(grant) {
      const accepted = risksAccepted(grant);
      return accepted !== undefined && risksOf(grant).every((risk) => accepted.includes(risk));
    },
    remember: (grant) =>
      store.transaction(() => {
        const risks = new Set([...(risksAccepted(grant) ?? []), ...risksOf(grant)]);
        store.run(`DELETE ${MATCHING}`, rowOf(grant));
        store.run(
          `INSERT INTO permissions (agent, tool, folder, version, conversation_id, risks, granted_at)
           VALUES (@agent, @tool, @folder, @version, @conversationId, @risks, @at)`,
          { ...rowOf(grant), risks: JSON.stringify([...risks]), at: now() },
        );
      }),
    list: () =>
      store.all(
        `SELECT id, agent, tool, folder, granted_at AS grantedAt,
           (SELECT title FROM conversations WHERE id = conversation_id) AS conversation
         FROM permissions ORDER BY id`,
      ),
    revoke: (id) => void store.run('DELETE FROM permissions WHERE id = ?', id),
  };
}
