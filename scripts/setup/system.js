// What Electron and a virtual desktop need from a Linux system.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onPath, outputOf, SetupError, step } from './programs.js';

export const IS_ROOT = process.getuid?.() === 0;

const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libnotify4', 'fonts-noto-core'];

/** Newer Debian and Ubuntu releases have renamed some libraries. */
const currentName = (name) => (outputOf('apt-cache', ['show', `${name}t64`]) ? `${name}t64` : name);

/** Installs Debian packages when that needs no password, and otherwise names them. */
export async function installSystemPackages(purpose, names) {
  if (!IS_ROOT || onPath('apt-get').length === 0) {
    throw new SetupError(
      `${purpose} needs more of the system. On Debian or Ubuntu, run this; elsewhere, install the like:\n` +
        `  sudo apt-get install ${names.map(currentName).join(' ')}`,
    );
  }
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  await step('Reading the list of system packages', 'apt-get', ['update', '-qq'], { env });
  const install = ['install', '-y', '-qq', '--no-install-recommends', ...names.map(currentName)];
  await step(`Installing ${names.join(', ')}`, 'apt-get', install, { env, stdio: ['ignore', 'ignore', 2] });
}

/** Ubuntu forbids the usual sandbox to programs that it does not know, which leaves Chromium's helper. */
function checkSandbox(electron) {
  const rule = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';
  const helper = join(dirname(electron), 'chrome-sandbox');
  if (IS_ROOT || !existsSync(rule) || !existsSync(helper) || readFileSync(rule, 'utf8').trim() === '0')
    return;
  const { uid, mode } = statSync(helper);
  if (uid === 0 && mode & 0o4000) return;
  throw new SetupError(
    `On this system, Electron's sandbox needs a helper that belongs to root. Run this once:\n` +
      `  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`,
  );
}

/** The tests of phones have Chromium trust the household's certificate, as a user's phone does. */
export async function useCertificateTool() {
  if (process.platform === 'linux' && onPath('certutil').length === 0)
    await installSystemPackages('Testing the app for phones', ['libnss3-tools']);
}

export async function prepareSystem(electron) {
  if (process.platform !== 'linux') return;
  if (outputOf('ldd', [electron])?.includes('not found')) await installSystemPackages('Electron', LIBRARIES);
  checkSandbox(electron);
}
