// Puts back what a file may have changed for its whole process, since the next file runs there too.
import { afterAll, vi } from 'vitest';
import { speak } from '#main/config/index.ts';

afterAll(() => {
  vi.useRealTimers().unstubAllEnvs().restoreAllMocks();
  speak('en');
});
