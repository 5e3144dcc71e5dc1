// The project's packages and its build. Each is made again only when it is out of date.
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../bin/found.js';
import { scriptOf, step } from './programs.js';

const MODULES = join(ROOT, 'node_modules');
const BUILD_STAMP = join(ROOT, 'out', '.sources');
const SOURCES = [
  ...['src-main', 'src-preload', 'src-renderer', 'src-shared', 'resources'],
  ...[
    'electron.vite.config.ts',
    'vite.phone.config.ts',
    'package.json',
    'package-lock.json',
    'tsconfig.json',
  ],
];

const packagesIn = (lockFile) => JSON.parse(readFileSync(lockFile, 'utf8')).packages;

/** npm writes down what it installed as the last step of a successful run. */
function matchesLockFile() {
  const record = join(MODULES, '.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(join(ROOT, 'package-lock.json'))).every(([path, wanted]) =>
    path in installed ? installed[path].version === wanted.version : path === '' || wanted.optional,
  );
}

export async function installPackages() {
  // A linked folder belongs to another checkout, and `npm ci` would empty it.
  if (lstatSync(MODULES, { throwIfNoEntry: false })?.isSymbolicLink() || matchesLockFile()) return;
  await step('Installing packages', 'npm', ['ci', '--include=dev', '--no-audit', '--no-fund'], {
    shell: process.platform === 'win32',
  });
}

function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}

function fingerprint() {
  const hash = createHash('sha256');
  for (const file of SOURCES.flatMap((source) => filesIn(join(ROOT, source))).sort())
    hash.update(`${file.slice(ROOT.length)}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

export function buildPhoneApp(node) {
  const options = ['--config', 'vite.phone.config.ts', '--logLevel', 'warn'];
  return step('Building the app for phones', node, [scriptOf('vite'), 'build', ...options]);
}

export async function build(node) {
  const sources = fingerprint();
  // Any other build, such as a development one, replaces this file and so dates the stamp.
  const stamp = () =>
    `${sources} ${statSync(join(ROOT, 'out', 'main', 'index.js'), { throwIfNoEntry: false })?.mtimeMs}`;
  if (existsSync(BUILD_STAMP) && readFileSync(BUILD_STAMP, 'utf8') === stamp()) return;
  await step('Building', node, [scriptOf('electron-vite'), 'build', '--logLevel', 'warn']);
  await buildPhoneApp(node);
  writeFileSync(BUILD_STAMP, stamp());
}
