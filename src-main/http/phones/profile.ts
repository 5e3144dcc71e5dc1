import { X509Certificate } from 'node:crypto';
import { escapeUTF8 } from 'entities';
import type { Authority } from '#shared/phones/devices.ts';

/** The same authority always gives the same ids, so that installing it again replaces the profile. */
function payload(type: string, name: string, digits: string): string {
  const uuid = digits.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12})$/, '$1-$2-$3-$4-$5');
  return `<key>PayloadType</key><string>${type}</string>
<key>PayloadVersion</key><integer>1</integer>
<key>PayloadIdentifier</key><string>local.hearth.${uuid}</string>
<key>PayloadUUID</key><string>${uuid}</string>
<key>PayloadDisplayName</key><string>${escapeUTF8(name)}</string>`;
}

/** An iPhone installs a certificate from a configuration profile. This one holds nothing else. */
export function profileOf({ name, certificate, fingerprint }: Authority): string {
  const digits = fingerprint.replaceAll(':', '');
  return `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0"><dict>
${payload('Configuration', name, digits.slice(0, 32))}
<key>PayloadContent</key><array><dict>
${payload('com.apple.security.root', name, digits.slice(32))}
<key>PayloadContent</key><data>${new X509Certificate(certificate).raw.toString('base64')}</data>
</dict></array>
</dict></plist>
`;
}
