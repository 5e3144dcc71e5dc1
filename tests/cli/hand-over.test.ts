import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';

const HAND_OVER = new URL('../../bin/hand-over.js', import.meta.url).href;

/** Relaunches itself as bin/hearth.js does. The child counts interrupts until it is told to end. */
const PROGRAM = `
  import { endWithParent, handOver } from ${JSON.stringify(HAND_OVER)};
  if (process.argv[2] === 'child') {
    endWithParent();
    let interrupts = 0;
    process.on('SIGINT', () => console.log(++interrupts));
    process.on('SIGTERM', () => process.exit(40 + interrupts));
    setTimeout(() => {}, 60_000);
    console.log('ready');
  } else process.exitCode = await handOver(process.execPath, [process.argv[1], 'child'], { relaunch: true });`;

async function start() {
  const folder = mkdtempSync(join(tmpdir(), 'hearth-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'program.mjs'), PROGRAM);
  const parent = spawn(process.execPath, [join(folder, 'program.mjs')], { detached: true });
  await once(parent.stdout, 'data');
  return parent;
}

describe.skipIf(process.platform === 'win32')('a relaunched program', () => {
  test.each([
    ['the process', 1],
    ['its whole group, as by a terminal', -1],
  ])('hears once an interrupt sent to %s, and its exit code is kept', async (_, sign) => {
    const parent = await start();
    process.kill(sign * Number(parent.pid), 'SIGINT');
    await once(parent.stdout, 'data');
    parent.kill('SIGTERM');
    expect(await once(parent, 'exit')).toEqual([41, null]);
  });

  test('ends when its parent is killed', async () => {
    const parent = await start();
    parent.kill('SIGKILL');
    // The output closes only once the child, which shares it, has gone too.
    expect(await once(parent, 'close')).toEqual([null, 'SIGKILL']);
  });
});
