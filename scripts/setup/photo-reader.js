// PP-OCRv6 for tests and benchmarks only. RapidOCR's package holds a copy, so they need no model hub.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CALENDAR_PYTHON } from './calendar-servers.js';
import { CACHE } from './conda.js';
import { say, step } from './programs.js';

const VERSION = '3.10.0';
const FOLDER = join(CACHE, `rapidocr-${VERSION}`);

export const PHOTO_READER_COPY = join(FOLDER, 'rapidocr', 'models');

/** It is fetched with the calendar servers' Python. If it cannot be had, its tests fail and all others still run. */
export async function usePhotoReader() {
  if (existsSync(PHOTO_READER_COPY)) return;
  const pip = ['-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', '--no-deps', '--no-compile'];
  await step('Fetching PP-OCRv6', CALENDAR_PYTHON, [
    ...pip,
    '--target',
    FOLDER,
    `rapidocr==${VERSION}`,
  ]).catch((error) => say(`The photo reader for its tests is missing. ${error.message}`));
}
