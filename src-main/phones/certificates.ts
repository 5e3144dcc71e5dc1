/** The only file that knows the certificate library. Load it on first use. */
import 'reflect-metadata';
import { createPrivateKey, KeyObject } from 'node:crypto';
import { isIP } from 'node:net';
import { AsnConvert } from '@peculiar/asn1-schema';
import {
  GeneralName,
  GeneralSubtree,
  GeneralSubtrees,
  id_ce_nameConstraints,
  NameConstraints,
} from '@peculiar/asn1-x509';
import * as x509 from '@peculiar/x509';
import { HOME_NETWORKS } from '#shared/phones/networks.ts';

const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };
const DAY_MILLISECONDS = 86_400_000;
const AUTHORITY_DAYS = 20 * 365;
const LEAF_DAYS = 90;
/** So that a certificate holds for a phone whose clock is behind, or after this computer's is put right. */
const EARLY_DAYS = { authority: 2 * 365, leaf: 7 };

function validity(now: number, early: number, days: number): { notBefore: Date; notAfter: Date } {
  return {
    notBefore: new Date(now - early * DAY_MILLISECONDS),
    notAfter: new Date(now + days * DAY_MILLISECONDS),
  };
}

/** Whoever stole the key could still pass for no site on the internet. */
function constraints(hostname: string): x509.Extension {
  const networks = HOME_NETWORKS.map(({ address, bits }) => ({ iPAddress: `${address}/${bits}` }));
  const permittedSubtrees = new GeneralSubtrees(
    [{ dNSName: hostname }, ...networks].map((name) => new GeneralSubtree({ base: new GeneralName(name) })),
  );
  return new x509.Extension(
    id_ce_nameConstraints,
    true,
    AsnConvert.serialize(new NameConstraints({ permittedSubtrees })),
  );
}

function forServers(): x509.Extension {
  return new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]);
}

/** Gives the certificate and then its key, as one PEM text. */
export async function makeAuthority(name: string, hostname: string, now: number): Promise<string> {
  const keys = await crypto.subtle.generateKey(ALGORITHM, true, ['sign', 'verify']);
  const certificate = await x509.X509CertificateGenerator.createSelfSigned({
    name: [{ CN: [name] }],
    keys,
    signingAlgorithm: ALGORITHM,
    ...validity(now, EARLY_DAYS.authority, AUTHORITY_DAYS),
    extensions: [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign, true),
      forServers(),
      constraints(hostname),
      await x509.SubjectKeyIdentifierExtension.create(keys.publicKey),
    ],
  });
  const key = KeyObject.from(keys.privateKey).export({ type: 'pkcs8', format: 'pem' });
  return `${certificate.toString('pem')}\n${key.toString()}`;
}

/** A server's certificate for these names and addresses. The authority and the public key are PEM. */
export async function makeLeaf(
  authority: string,
  publicKey: string,
  hosts: string[],
  now: number,
): Promise<string> {
  const issuer = new x509.X509Certificate(x509.PemConverter.decodeFirst(authority));
  const secret = createPrivateKey(authority).export({ type: 'pkcs8', format: 'der' });
  const leaf = await x509.X509CertificateGenerator.create({
    subject: [{ CN: hosts.slice(0, 1) }],
    issuer: issuer.subjectName,
    publicKey: new x509.PublicKey(publicKey),
    signingKey: await crypto.subtle.importKey('pkcs8', secret, ALGORITHM, false, ['sign']),
    signingAlgorithm: ALGORITHM,
    ...validity(now, EARLY_DAYS.leaf, LEAF_DAYS),
    extensions: [
      new x509.BasicConstraintsExtension(false, undefined, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.digitalSignature, true),
      forServers(),
      new x509.SubjectAlternativeNameExtension(
        hosts.map((value): x509.JsonGeneralName => ({ type: isIP(value) ? 'ip' : 'dns', value })),
      ),
      await x509.AuthorityKeyIdentifierExtension.create(issuer.publicKey),
    ],
  });
  return leaf.toString('pem');
}
