import { defineConfig } from '@playwright/test';

// Tests read English, whatever this computer speaks.
process.env.LANGUAGE = 'en';

export default defineConfig({
  // Native dialogs, the tray and the shortcut belong to the whole display, so each worker needs a virtual one.
  workers: process.env.HEARTH_VIRTUAL_DESKTOP ? 2 : 1,
  reporter: 'list',
  forbidOnly: true,
  // A test that passes only on a second try has failed.
  retries: 0,
  projects: [
    { name: 'e2e', testDir: 'tests/e2e', timeout: 90_000, expect: { timeout: 20_000 } },
    { name: 'live', testDir: 'tests/live', timeout: 1_200_000, expect: { timeout: 300_000 } },
  ],
});
