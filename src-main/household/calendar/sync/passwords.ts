import { readVariable } from '#main/config/index.ts';
import type { Services } from '#main/tools/services.ts';
import { HearthError } from '#shared/errors.ts';

interface Login {
  url: string;
  user: string;
  passwordEnv?: string;
}

/** A password belongs to its server, so an address that is edited in the settings never gets it. */
export function secretName({ url, user }: Login): string {
  return ['calendars', new URL(url).origin, user].map(encodeURIComponent).join('/');
}

export async function passwordOf({ keychain }: Pick<Services, 'keychain'>, login: Login): Promise<string> {
  const { user, passwordEnv } = login;
  if (!user) return '';
  const password = passwordEnv ? readVariable(passwordEnv) : await keychain.get(secretName(login));
  if (password) return password;
  if (passwordEnv) throw new HearthError('sync.errors.noVariable', { variable: passwordEnv });
  throw new HearthError(keychain.available() ? 'sync.errors.noPassword' : 'sync.errors.noKeychain');
}
