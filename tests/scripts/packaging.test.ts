import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parse } from 'yaml';
import { tempFolder } from '#tests/support/core.ts';
import { ROOT } from '../../bin/found.js';

const builder = parse(readFileSync(join(ROOT, 'electron-builder.yml'), 'utf8'));
const RUNTIME = ['msvcp140.dll', 'vcruntime140.dll', 'vcruntime140_1.dll'];
const ENGINES = ['win-x64', 'win-x64-vulkan'].map(
  (build) => `resources/app.asar.unpacked/node_modules/@node-llama-cpp/${build}/bins/${build}`,
);

/** Runs the package's last step on an app laid out as for Windows, where the system has these libraries. */
async function packedForWindows(libraries: string[]): Promise<string> {
  const appOutDir = tempFolder(
    Object.fromEntries(ENGINES.map((folder) => [`${folder}/llama-addon.node`, ''])),
  );
  vi.stubEnv('SystemRoot', tempFolder(Object.fromEntries(libraries.map((name) => [`System32/${name}`, '']))));
  onTestFinished(() => void vi.unstubAllEnvs());
  const { afterPack } = await import(join(ROOT, builder.afterPack));
  afterPack({ electronPlatformName: 'win32', appOutDir });
  return appOutDir;
}

test('a Windows package brings the C++ runtime for each build of the engine, or is not made', async () => {
  const app = await packedForWindows(RUNTIME);
  for (const folder of ENGINES)
    expect(readdirSync(join(app, folder))).toEqual(['llama-addon.node', ...RUNTIME]);
  await expect(packedForWindows(RUNTIME.slice(1))).rejects.toThrow('msvcp140.dll');
});

test('a macOS package says why it uses the local network, without which macOS 15 keeps it off', () => {
  expect(builder.mac.extendInfo.NSLocalNetworkUsageDescription).toMatch(/model servers/);
});
