// electron-builder runs this when it has laid out the app.
import { copyFileSync, globSync } from 'node:fs';
import { join } from 'node:path';

/** Microsoft's C++ runtime. The engine's binaries need it, and a clean Windows lacks it. */
const RUNTIME = {
  x64: ['msvcp140.dll', 'vcruntime140.dll', 'vcruntime140_1.dll'],
  arm64: ['msvcp140.dll', 'vcruntime140.dll'],
};
const ENGINES = 'resources/app.asar.unpacked/node_modules/@node-llama-cpp/win-*/bins/*/';

/** Windows looks for an addon's libraries beside the addon, and not beside the program that loads it. */
export function afterPack({ electronPlatformName, appOutDir }) {
  if (electronPlatformName !== 'win32') return;
  const engines = globSync(ENGINES, { cwd: appOutDir });
  if (engines.length === 0) throw new Error('The package has no engine. Build it on Windows.');
  for (const engine of engines) {
    for (const library of RUNTIME[engine.includes('win-arm64') ? 'arm64' : 'x64'])
      copyFileSync(join(process.env.SystemRoot, 'System32', library), join(appOutDir, engine, library));
  }
}
