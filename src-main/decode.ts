import { createRequire } from 'node:module';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import sniffHtmlEncoding from 'html-encoding-sniffer';
import type * as Detector from 'jschardet';

/** Those of Hearth's languages. Given every encoding to choose from, the detector misreads short files. */
const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252', 'gb18030'];
const PAGE_HEAD_BYTES = 100_000;

/** Reads text as people's programs save it. `declared` counts only for bytes that are not Unicode. */
export function decodeText(bytes: Uint8Array, declared?: string): string {
  // The detector is over a megabyte of code with 57 MB of tables, which every start would pay for reading config.yaml.
  const text = new TextDecoder().decode(bytes);
  if (!/[\0\ufffd]/.test(text)) return text;
  const { chardet } = createRequire(import.meta.url)('jschardet') as typeof Detector;
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length });
  const found = encoding?.replace('16-', '16') ?? 'utf-8';
  return legacyHookDecode(bytes, /^utf/i.test(found) ? found : (declared ?? found));
}

/** Reads a web page, in the charset that it or its server names. Editors save a page again without changing that. */
export function decodePage(bytes: Uint8Array, contentType = ''): string {
  const options = {
    transportLayerEncodingLabel: /charset="?([\w-]+)/i.exec(contentType)?.[1],
    maxPrescanBytes: PAGE_HEAD_BYTES,
    defaultEncoding: 'UTF-8',
  };
  const declared = sniffHtmlEncoding(bytes, options);
  return decodeText(bytes, declared === 'UTF-8' ? undefined : declared);
}
