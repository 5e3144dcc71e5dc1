import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../bin/found.js';

interface Locked {
  version?: string;
  integrity?: string;
  dev?: boolean;
  inBundle?: boolean;
  os?: string[];
  cpu?: string[];
  optionalDependencies?: Record<string, string>;
}

const locked: Record<string, Locked> = JSON.parse(
  readFileSync(join(ROOT, 'package-lock.json'), 'utf8'),
).packages;
delete locked[''];

/** The entry that Node would find for `name`, from the package at `path`. */
function resolved(path: string, name: string): Locked | undefined {
  const own = locked[`${path}/node_modules/${name}`.replace(/^\//, '')];
  return own ?? (path ? resolved(path.replace(/\/?node_modules\/(@[^/]+\/)?[^/]+$/, ''), name) : undefined);
}

const optionalOf = (path: string): string[] => Object.keys(locked[path].optionalDependencies ?? {});

test('every locked package has a version and a checksum', () => {
  const bare = Object.entries(locked).filter(
    ([, each]) => !each.version || !(each.integrity || each.inBundle),
  );
  expect(bare.map(([path]) => path)).toEqual([]);
});

// npm leaves out, without a word, an optional package that it could not fetch while it wrote the lock.
test.each([
  ['linux', 'x64'],
  ['linux', 'arm64'],
  ['darwin', 'x64'],
  ['darwin', 'arm64'],
  ['win32', 'x64'],
])('every shipped package with binaries has those of %s on %s', (os, cpu) => {
  const builds = (path: string): Locked[] =>
    optionalOf(path)
      .flatMap((name) => resolved(path, name) ?? [])
      .filter((each) => each.os && each.cpu);
  const native = Object.keys(locked).filter((path) => !locked[path].dev && builds(path).length > 0);
  expect(native).toEqual(
    expect.arrayContaining(
      ['node-llama-cpp', '@napi-rs/canvas', 'sqlite-vec'].map((name) => `node_modules/${name}`),
    ),
  );
  const fits = (build: Locked): boolean => build.os.includes(os) && build.cpu.includes(cpu);
  expect(native.filter((path) => !builds(path).some(fits))).toEqual([]);
  expect(existsSync(join(ROOT, `node_modules/better-sqlite3/prebuilds/${os}-${cpu}.node`))).toBe(true);
});

test('no optional package is missing from the lock', () => {
  const missing = Object.keys(locked).flatMap((path) =>
    optionalOf(path).filter((name) => !resolved(path, name)),
  );
  expect(missing).toEqual([]);
});

test('npm runs no install script here, so it needs no compiler', () => {
  const env = { ...process.env, npm_config_ignore_scripts: undefined };
  expect(execSync('npm config get ignore-scripts', { cwd: ROOT, env, stdio: 'pipe' }).toString().trim()).toBe(
    'true',
  );
});
