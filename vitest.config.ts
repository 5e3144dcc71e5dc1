import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

// Tests read English, whatever this computer speaks.
process.env.LANGUAGE = 'en';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    globalSetup: 'tests/support/build.ts',
    maxWorkers: '100%',
    // These only end a test that hangs, so they leave room for a machine that is busy with other things.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Tests start many processes and threads from the sources, which are then compiled only once.
    env: { NODE_COMPILE_CACHE: resolve(import.meta.dirname, 'node_modules/.cache/node') },
  },
});
