import { execFile, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { homeWith } from '#tests/support/cli.ts';

/** A network and processes of its own, which all end with it. */
const APART = ['--map-root-user', '--net', '--pid', '--mount-proc', '--kill-child'];
const canBeApart = spawnSync('unshare', [...APART, 'ip', 'link', 'add', 'type', 'veth']).status === 0;

test.runIf(canBeApart)(
  'another machine finds Hearth by its name, and is answered only from a home address',
  async () => {
    const script = [
      process.execPath,
      join(import.meta.dirname, 'two-machines.ts'),
      'computer',
      homeWith({ phones: { enabled: true } }),
    ];
    const { stdout } = await promisify(execFile)('unshare', [...APART, ...script], {
      timeout: 90_000,
      killSignal: 'SIGKILL',
    });
    expect(JSON.parse(stdout)).toEqual({
      hostname: expect.stringMatching(/^hearth-[0-9a-f]{6}\.local$/),
      address: '192.168.77.1',
      fromHome: 401,
      fromOutside: 'dropped',
      code: 0,
    });
  },
);
