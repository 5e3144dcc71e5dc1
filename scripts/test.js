import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run, scriptOf } from './setup/programs.js';

const readReport = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {});

/** A runner can fail outside any test, as when a file does not load. That counts as a failure too. */
function tally(code, passed = 0, failed = 0, skipped = 0) {
  return { passed, skipped, failed: Math.max(failed, code === 0 ? 0 : 1) };
}

async function vitest(node, file) {
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${file}`];
  const code = await run(node, [scriptOf('vitest'), 'run', ...reporters]);
  const report = readReport(file);
  return tally(code, report.numPassedTests, report.numFailedTests, report.numPendingTests);
}

async function playwright(node, file) {
  const args = [scriptOf('@playwright/test', 'playwright'), 'test', '--project=e2e', '--reporter=list,json'];
  const code = await run(node, args, { env: { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: file } });
  const { stats } = readReport(file);
  return tally(code, stats?.expected, stats && stats.unexpected + stats.flaky, stats?.skipped);
}

/** Runs both suites, prints their sum as the last line, and gives an exit code. */
export async function runAllTests(node) {
  const folder = mkdtempSync(join(tmpdir(), 'hearth-reports-'));
  const suites = [
    await vitest(node, join(folder, 'vitest.json')),
    await playwright(node, join(folder, 'playwright.json')),
  ];
  rmSync(folder, { recursive: true });

  const total = (outcome) => suites.reduce((sum, suite) => sum + suite[outcome], 0);
  if (total('skipped') > 0) console.log(`${total('skipped')} skipped`);
  console.log(`${total('passed')} passed, ${total('failed')} failed`);
  return total('failed') === 0 ? 0 : 1;
}
