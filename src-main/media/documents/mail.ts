import PostalMime, { type Address } from 'postal-mime';
import { HearthError } from '#shared/errors.ts';
import { t } from '#shared/text.ts';
import type { Section } from './kinds.ts';
import { htmlSections } from './markup.ts';

export interface Mail {
  letter: Section;
  attached: { name: string; bytes: Buffer }[];
}

const ENCRYPTED = /^(multipart\/encrypted|application\/(x-)?pkcs7-mime)/i;

function named(addresses: (Address | undefined)[]): string {
  return addresses
    .flatMap((each) => each?.group ?? each ?? [])
    .map(({ name, address }) => (name ? `${name} <${address}>` : address))
    .join(', ');
}

/** A saved e-mail. `file` names it in errors. */
export async function readMail(bytes: Buffer, file: string): Promise<Mail> {
  // The parser takes no carriage return alone for the end of a line.
  const mail = await PostalMime.parse(
    bytes.includes('\n') ? bytes : bytes.map((byte) => (byte === 0x0d ? 0x0a : byte)),
  );
  const header = (name: string): string => mail.headers.find(({ key }) => key === name)?.value ?? '';
  if (ENCRYPTED.test(header('content-type'))) throw new HearthError('knowledge.skip.lockedMail', { file });
  if (!mail.from && !mail.to && !mail.subject) throw new HearthError('knowledge.skip.notMail', { file });
  const attached = mail.attachments.flatMap(({ filename, content, related }) =>
    filename && !related ? [{ name: filename, bytes: Buffer.from(content as ArrayBuffer) }] : [],
  );
  const facts = {
    from: named([mail.from]),
    to: named([...(mail.to ?? []), ...(mail.cc ?? [])]),
    date: header('date'),
    attached: attached.map(({ name }) => name).join(', '),
  };
  const head = (['from', 'to', 'date', 'attached'] as const)
    .filter((fact) => facts[fact])
    .map((fact) => t(`knowledge.mail.${fact}`, { value: facts[fact] }));
  const body = mail.text?.trim() ? [mail.text] : htmlSections(mail.html ?? '').map(({ text }) => text);
  const text = [mail.subject ?? '', ...head, '', ...body].join('\n');
  return { letter: { text, page: null, heading: mail.subject ?? null }, attached };
}
