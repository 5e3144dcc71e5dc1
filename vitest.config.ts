import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

// Tests read English, whatever this computer speaks.
process.env.LANGUAGE = 'en';

/**
 * The tests in these folders replace no module and leave nothing behind, so they share their processes. That saves
 * loading the sources and the reader for each file.
 */
const SHARING =
  'tests/{access,assistant,backups,bench,faults,household,http,knowledge,memory,owner,shared,storage,tools,utility}/**/*.test.ts';

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        test: { name: 'sharing', include: [SHARING], isolate: false, setupFiles: 'tests/support/afresh.ts' },
      },
      { extends: true, test: { name: 'apart', include: ['tests/**/*.test.ts'], exclude: [SHARING] } },
    ],
    globalSetup: 'tests/support/build.ts',
    maxWorkers: '100%',
    // These only end a test that hangs, so they leave room for a machine that is busy with other things.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Tests start many processes and threads from the sources, which are then compiled only once.
    env: { NODE_COMPILE_CACHE: resolve(import.meta.dirname, 'node_modules/.cache/node') },
  },
});
