import { globSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, ROOT, test } from '#tests/support/app.ts';

// Most chunks load only when a feature is first used. tests/cli/built.test.ts runs the programs that lie beside them.
test('every built chunk loads, in the process that it is for', async ({ launch }) => {
  const { electron, page } = await launch({ config: {} });
  const chunks = globSync(join(ROOT, 'out/main/chunks/*.js')).map((path) => pathToFileURL(path).href);
  const assets = globSync(join(ROOT, 'out/renderer/assets/*.js')).map((path) => `/assets/${basename(path)}`);
  expect(Math.min(chunks.length, assets.length)).toBeGreaterThan(0);
  const loading = (addresses: string[]): string =>
    `Promise.all(${JSON.stringify(addresses)}.map((address) =>
       import(address).then(() => [], (error) => address + ': ' + error))).then((all) => all.flat())`;

  const inMain = await electron.evaluate((_, script) => {
    const vm = process.getBuiltinModule('node:vm');
    return vm.runInThisContext(script, {
      importModuleDynamically: vm.constants.USE_MAIN_CONTEXT_DEFAULT_LOADER,
    });
  }, loading(chunks));
  expect(inMain).toEqual([]);
  expect(await page.evaluate(loading(assets))).toEqual([]);
});
