// Every npm script starts here, and does its own set-up. This runs on Node 20, with nothing installed.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../bin/found.js';
import { handOver } from '../bin/hand-over.js';
import { useCalendarServers } from './setup/calendar-servers.js';
import { usePhotoReader } from './setup/photo-reader.js';
import { condaClient } from './setup/conda.js';
import { hasDisplay, hasVirtualDesktop, useVirtualDesktop } from './setup/display.js';
import { run, say, scriptOf, SetupError } from './setup/programs.js';
import { build, buildPhoneApp, installPackages } from './setup/project.js';
import { installOllama, useElectron, useNode, useOllama } from './setup/runtimes.js';
import { IS_ROOT, prepareSystem, useCertificateTool } from './setup/system.js';
import { runAllTests } from './test.js';

/** Readies Electron and a display, and gives Electron's path and flags. */
async function desktop(node, { virtual = !hasDisplay() } = {}) {
  const electron = await useElectron(node);
  await prepareSystem(electron);
  if (virtual) await useVirtualDesktop();
  // Chromium's sandbox cannot start as root, and a virtual display has no GPU.
  return { electron, flags: [...(IS_ROOT ? ['--no-sandbox'] : []), ...(virtual ? ['--disable-gpu'] : [])] };
}

/** Tests press keys, so they keep off the user's own desktop where they can. */
async function prepareTests(node) {
  await build(node);
  await desktop(node, { virtual: !hasDisplay() || hasVirtualDesktop() });
}

/** Unless a file is named, the real model comes through Ollama. */
async function prepareLiveTests(node) {
  if (!useOllama() && !process.env.HEARTH_LIVE_GGUF) await installOllama();
  await prepareTests(node);
}

function playwright(node, project, args) {
  return run(node, [scriptOf('@playwright/test', 'playwright'), 'test', `--project=${project}`, ...args]);
}

/** electron-builder downloads Electron, unless it is told where one is. */
function electronOptions() {
  const dist = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!dist) return [];
  const file = join(dist, 'version');
  const version = existsSync(file) ? [`-c.electronVersion=${readFileSync(file, 'utf8').trim()}`] : [];
  return [`-c.electronDist=${dist}`, ...version];
}

/** Each takes Node's path and the script's arguments, and gives an exit code. */
const tasks = {
  async build(node) {
    await build(node);
    return 0;
  },
  async start(node, args) {
    await build(node);
    if (!hasDisplay()) say('There is no display, so Hearth opens on a virtual one. Ctrl+C quits.');
    const { electron, flags } = await desktop(node);
    // Where Electron's own download is out of reach, ready-made models tend to be too.
    if (process.env.ELECTRON_OVERRIDE_DIST_PATH) await installOllama();
    else useOllama();
    return handOver(electron, [ROOT, ...flags, ...args]);
  },
  async dev(node, args) {
    await buildPhoneApp(node);
    useOllama();
    const { flags } = await desktop(node);
    return run(node, [scriptOf('electron-vite'), 'dev', '--watch', ...args, '--', ...flags]);
  },
  async ask(node, words) {
    if (words.length === 0) throw new SetupError('Say what to ask: npm run ask -- "add milk to the list"');
    await build(node);
    const setUp = (...flags) =>
      handOver(node, [join(ROOT, 'bin', 'hearth.js'), 'setup', '--yes', ...flags], { relaunch: true });
    // Where the built-in engine can get no model, Ollama has other ways to one.
    if (!useOllama() && condaClient()) {
      const code = await setUp();
      if (code > 1 || (code === 1 && !(await installOllama()))) return code;
    }
    return setUp('--ask', words.join(' '));
  },
  async package(node, args) {
    await build(node);
    await useElectron(node);
    // The other Linux targets download their tools from where Electron itself could not be had.
    const archiveOnly =
      args.length === 0 && process.platform === 'linux' && process.env.ELECTRON_OVERRIDE_DIST_PATH;
    const targets = archiveOnly ? ['--linux', 'tar.gz'] : args;
    return run(node, [scriptOf('electron-builder'), '--publish=never', ...electronOptions(), ...targets]);
  },
  async test(node) {
    await prepareTests(node);
    await useCalendarServers();
    await useCertificateTool();
    await usePhotoReader();
    return runAllTests(node);
  },
  async 'test:unit'(node, args) {
    await useCalendarServers();
    await usePhotoReader();
    return run(node, [scriptOf('vitest'), 'run', ...args]);
  },
  async 'test:e2e'(node, args) {
    await prepareTests(node);
    await useCalendarServers();
    await useCertificateTool();
    await usePhotoReader();
    return playwright(node, 'e2e', args);
  },
  async 'test:live'(node, args) {
    await prepareLiveTests(node);
    return playwright(node, 'live', args);
  },
  async 'test:packages'(node, args) {
    await prepareLiveTests(node);
    return run(node, [
      scriptOf('@playwright/test', 'playwright'),
      'test',
      '--config=tests/packages',
      ...args,
    ]);
  },
  async lint(node) {
    const style = await run(node, [scriptOf('prettier'), '--check', '--log-level=warn', '.']);
    return (await run(node, [scriptOf('eslint'), '--max-warnings=0', '.'])) || style;
  },
  typecheck: (node) => run(node, [scriptOf('typescript', 'tsc'), '--project', '.']),
  boundaries: (node) =>
    run(node, [scriptOf('dependency-cruiser'), 'src-main', 'src-preload', 'src-renderer', 'src-shared']),
  async bench(node, args) {
    await prepareTests(node);
    await useCalendarServers();
    await useCertificateTool();
    await usePhotoReader();
    return run(node, [join('bench', 'index.ts'), ...args]);
  },
};

const [name, ...args] = process.argv.slice(2);
try {
  if (!Object.hasOwn(tasks, name)) throw new SetupError(`Name a task: ${Object.keys(tasks).join(', ')}.`);
  const node = await useNode();
  await installPackages();
  process.exitCode = await tasks[name](node, args);
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  say(error.message);
  process.exitCode = 1;
}
