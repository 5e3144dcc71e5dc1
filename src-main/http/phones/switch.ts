import type { Core } from '#main/core.ts';
import { messageOf } from '#shared/errors.ts';

export interface PhonesSwitch {
  /** Settles once the door stands as the settings now say. `phones.status` then tells how that went. */
  settled: () => Promise<void>;
  close: () => Promise<void>;
}

/** A port may come free, and a laptop may come home to its address. */
const RETRY_MILLISECONDS = 30_000;

/** Keeps the phones' door open for as long as the settings switch it on. While it is off, none of it is loaded. */
export function followPhoneSettings(core: Core, folder?: string): PhonesSwitch {
  let running: { where: string; close: () => Promise<void> } | undefined;
  let retry: NodeJS.Timeout | undefined;
  let closed = false;

  async function apply(): Promise<void> {
    clearTimeout(retry);
    const { phones } = (await core.call('settings.get', {})).settings;
    const where = phones.enabled && !closed ? `${phones.address}:${phones.port}` : undefined;
    if (running && running.where !== where) {
      const { close } = running;
      running = undefined;
      await close();
      await core.call('phones.listening', { port: null, problem: null });
    }
    if (running || !where) return;
    const { openPhonesDoor } = await import('./door.ts');
    running = { where, close: await openPhonesDoor(core, phones, folder) };
  }

  function fail(error: unknown): Promise<void> {
    retry = setTimeout(() => void settled(), RETRY_MILLISECONDS).unref();
    return core.call('phones.listening', { port: null, problem: messageOf(error) });
  }

  let latest = Promise.resolve();
  function settled(): Promise<void> {
    latest = latest.then(apply).catch(fail);
    return latest;
  }

  const unsubscribe = core.subscribe((news) => {
    if (news.type === 'changed' && news.topics.includes('settings')) void settled();
  });
  void settled();
  return {
    settled,
    close() {
      closed = true;
      unsubscribe();
      return settled();
    },
  };
}
