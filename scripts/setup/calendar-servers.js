// Two real CalDAV servers and a second client, for tests and benchmarks only.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, condaClient, installFromConda } from './conda.js';
import { executable, onPath, outputOf, say, SetupError, step } from './programs.js';

const PACKAGES = ['radicale==3.9.4', 'xandikos==0.4.11', 'vdirsyncer==0.21.0'];
const WINDOWS = process.platform === 'win32';
const FOLDER = join(CACHE, 'calendar-servers');
const MARKER = join(FOLDER, '.complete');

export const CALENDAR_PYTHON = join(FOLDER, WINDOWS ? 'Scripts' : 'bin', executable('python'));

async function findPython() {
  const canMakeVenv = (python) =>
    outputOf(python, ['-c', 'import ensurepip, sys, venv; sys.exit(sys.version_info < (3, 11))']) !== null;
  const present = ['python3', 'python'].flatMap(onPath).find(canMakeVenv);
  if (present) return present;
  if (!condaClient()) throw new SetupError('That needs Python 3.11 or later with venv, or micromamba.');
  return join(await installFromConda('python', 'python=3.12'), WINDOWS ? '.' : 'bin', executable('python'));
}

async function install() {
  const python = await findPython();
  mkdirSync(CACHE, { recursive: true });
  rmSync(FOLDER, { recursive: true, force: true });
  await step(`Making a Python environment in ${FOLDER}`, python, ['-m', 'venv', FOLDER]);
  const pip = ['-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', ...PACKAGES];
  await step('Installing Radicale, Xandikos and vdirsyncer', CALENDAR_PYTHON, pip);
  writeFileSync(MARKER, PACKAGES.join(' '));
}

/** If they cannot be had, their tests fail and all others still run. */
export async function useCalendarServers() {
  if (
    existsSync(CALENDAR_PYTHON) &&
    existsSync(MARKER) &&
    readFileSync(MARKER, 'utf8') === PACKAGES.join(' ')
  )
    return;
  await install().catch((error) =>
    say(`The calendar servers for the sync tests are missing. ${error.message}`),
  );
}
