import { existsSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { HearthError } from '#shared/errors.ts';
import { writeWhole } from './write-whole.ts';

/** Where secrets are kept. A name is a path, such as `mcp/github/TOKEN`. */
export interface Keychain {
  /** Without one, `set` throws and nothing is stored. */
  available: () => boolean;
  get: (name: string) => Promise<string | undefined>;
  set: (name: string, secret: string) => Promise<void>;
  /** Forgets the secret of this name, and all that are under it. */
  forget: (name: string) => void;
}

/** Encryption with a key that the operating system keeps. */
export interface Cipher {
  available: () => boolean;
  encrypt: (text: string) => Buffer | Promise<Buffer>;
  decrypt: (sealed: Buffer) => string | Promise<string>;
}

/** Secrets, each encrypted, in a file of the data folder. A door with no cipher can only forget them. */
export function openKeychain(home: string, cipher?: Cipher): Keychain {
  const path = join(home, 'secrets.json');

  /** A damaged file is set aside, so that it blocks no request and its secrets can be entered again. */
  function read(): Map<string, string> {
    const text = existsSync(path) ? readFileSync(path, 'utf8') : '{}';
    try {
      return new Map(Object.entries(JSON.parse(text) as Record<string, string>));
    } catch {
      renameSync(path, `${path}.damaged`);
      return new Map();
    }
  }

  function write(entries: Iterable<[string, string]>): void {
    writeWhole(path, JSON.stringify(Object.fromEntries(entries)));
  }

  return {
    available: () => cipher?.available() ?? false,
    async get(name) {
      const sealed = read().get(name);
      if (!sealed || !cipher?.available()) return undefined;
      try {
        return await cipher.decrypt(Buffer.from(sealed, 'base64'));
      } catch {
        // It was sealed on another computer, or under a keyring that has been reset.
        return undefined;
      }
    },
    async set(name, secret) {
      if (!cipher?.available()) throw new HearthError('core.config.noKeychain');
      const sealed = await cipher.encrypt(secret);
      write(read().set(name, sealed.toString('base64')));
    },
    forget(name) {
      if (existsSync(path)) write([...read()].filter(([key]) => !`${key}/`.startsWith(`${name}/`)));
    },
  };
}
