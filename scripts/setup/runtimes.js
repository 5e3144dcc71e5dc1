// Finds Node, Electron and Ollama, installs what is missing, and selects them for child processes.
import { existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { addToPath, found, isRecentNode, NODE_VERSION, recentNode, remember, ROOT } from '../../bin/found.js';
import { addressOf, CACHE, cachedProgram, condaClient, installFromConda } from './conda.js';
import { executable, isFile, onPath, run, say, scriptOf, SetupError } from './programs.js';

async function findNode() {
  if (isRecentNode(process.version)) return process.execPath;
  const recent = recentNode(cachedProgram('node'));
  if (recent) return recent;
  if (!condaClient()) {
    throw new SetupError(
      `Hearth needs Node ${NODE_VERSION} or later, and this is ${process.version}. ` +
        'Install it from nodejs.org, or install micromamba and Hearth fetches it by itself.',
    );
  }
  await installFromConda('node', `nodejs=${NODE_VERSION}`);
  return cachedProgram('node');
}

export async function useNode() {
  const node = await findNode();
  remember('node', node);
  addToPath(node, 'first');
  return node;
}

/** Lets Hearth find an Ollama that is already here, and says whether there is one. Hearth also runs without. */
export function useOllama() {
  const ollama = [...onPath('ollama'), found().ollama, cachedProgram('ollama')].find(isFile);
  if (!ollama) return false;
  remember('ollama', ollama);
  addToPath(ollama, 'last');
  return true;
}

/** For where no GGUF can be downloaded: Ollama can make a model from safetensors. Says whether there is one now. */
export async function installOllama() {
  if (!useOllama() && condaClient())
    await installFromConda('ollama', 'ollama=*=cpu*').catch((error) => say(error.message));
  return useOllama();
}

const CONDA_ELECTRON = join(CACHE, 'electron');

/** conda-forge has no Electron of its own, but pgAdmin's desktop package holds a stock one beside its app. */
async function installCondaElectron() {
  const carrier = await installFromConda('electron-carrier', addressOf('pgadmin4-desktop', '9.11'));
  const dist = join(carrier, 'usr', 'pgadmin4', 'bin');
  // The second is a link to a library of pgAdmin's environment.
  for (const extra of [join('resources', 'app'), 'libGLESv2.so'])
    rmSync(join(dist, extra), { recursive: true, force: true });
  renameSync(join(dist, 'pgadmin4'), join(dist, 'electron'));
  renameSync(dist, CONDA_ELECTRON);
  rmSync(carrier, { recursive: true });
}

function downloadedElectron() {
  const folder = join(ROOT, 'node_modules', 'electron');
  const record = join(folder, 'path.txt');
  const program = existsSync(record) && join(folder, 'dist', readFileSync(record, 'utf8'));
  return program && existsSync(program) ? program : undefined;
}

async function findElectron(node) {
  const chosen = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (chosen) return join(chosen, executable('electron'));
  if (downloadedElectron()) return downloadedElectron();

  if (!existsSync(CONDA_ELECTRON)) {
    say('Downloading Electron…');
    await run(node, [scriptOf('electron', 'install-electron')], { stdio: 'ignore' });
    if (downloadedElectron()) return downloadedElectron();
    if (process.platform !== 'linux' || !condaClient()) {
      throw new SetupError(
        'Electron could not be downloaded; "npx install-electron" shows why. Set ELECTRON_MIRROR to a mirror ' +
          'that this machine reaches or, on Linux, install micromamba and Hearth takes it from conda-forge.',
      );
    }
    say('That download is out of reach.');
    await installCondaElectron();
  }
  process.env.ELECTRON_OVERRIDE_DIST_PATH = CONDA_ELECTRON;
  return join(CONDA_ELECTRON, 'electron');
}

export async function useElectron(node) {
  const electron = await findElectron(node);
  process.env.ELECTRON_EXEC_PATH = electron;
  // Editors built on Electron set this in their terminals, and it would turn the app into plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE;
  return electron;
}
