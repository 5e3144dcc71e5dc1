import { createPrivateKey, randomBytes, X509Certificate } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeWhole } from '#main/config/index.ts';
import type { Services } from '#main/tools/services.ts';
import { HearthError } from '#shared/errors.ts';
import type { Authority } from '#shared/phones/devices.ts';

/** The certificate and its key. No backup or export takes a `.pem` file. */
const FILE = 'phones-authority.pem';
const NAME_BYTES = 3;

export interface HouseholdAuthority extends Authority {
  /** The household's `.local` name. */
  hostname: string;
  /** Signs a server's public key for these names and addresses. Both are PEM. */
  certify: (publicKey: string, hosts: string[]) => Promise<string>;
}

/** "Hearth 3fa91c" is at hearth-3fa91c.local. */
function hostnameOf(name: string): string {
  return `${name.toLowerCase().replace(' ', '-')}.local`;
}

/** Making another would cut off every phone, so a damaged one is left for the user to remove. */
function certificateIn(pem: string, path: string): X509Certificate {
  try {
    const certificate = new X509Certificate(pem);
    if (certificate.checkPrivateKey(createPrivateKey(pem))) return certificate;
  } catch (cause) {
    throw new HearthError('access.phones.damagedAuthority', { path }, { cause });
  }
  throw new HearthError('access.phones.damagedAuthority', { path });
}

/** Reads the household's certificate authority, and makes it if there is none. */
export async function openAuthority({
  home,
  now,
}: Pick<Services, 'home' | 'now'>): Promise<HouseholdAuthority> {
  const path = join(home, FILE);
  if (!existsSync(path)) {
    const { makeAuthority } = await import('./certificates.ts');
    const fresh = `Hearth ${randomBytes(NAME_BYTES).toString('hex')}`;
    const made = await makeAuthority(fresh, hostnameOf(fresh), now());
    // Another call may have made one meanwhile, and shown its fingerprint.
    if (!existsSync(path)) writeWhole(path, made);
  }
  const pem = readFileSync(path, 'utf8');
  const certificate = certificateIn(pem, path);
  const name = certificate.subject.replace('CN=', '');
  return {
    name,
    hostname: hostnameOf(name),
    certificate: certificate.toString(),
    fingerprint: certificate.fingerprint256,
    async certify(publicKey, hosts) {
      const { makeLeaf } = await import('./certificates.ts');
      return makeLeaf(pem, publicKey, hosts, now());
    },
  };
}
