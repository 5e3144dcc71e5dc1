import { test } from 'vitest';

/** For what Windows lacks: named pipes, file modes, signals, shell scripts and `ps`. */
export const posixTest = test.skipIf(process.platform === 'win32');
