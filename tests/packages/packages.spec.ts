/**
 * What people install, outside the checkout. It takes minutes, so it is not part of CI. The real model is that of the
 * live check, or the file that HEARTH_LIVE_GGUF names. To do without one:
 *
 *   npm run test:packages -- --grep-invert "real model"
 */
import { execFileSync } from 'node:child_process';
import { existsSync, globSync, mkdirSync, mkdtempSync, readdirSync } from 'node:fs';
import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { stringify } from 'yaml';
import { findGguf } from '#tests/live/ollama.ts';
import { tinyGguf } from '#tests/models/builtin/random-weights.ts';
import { expect, ROOT, test } from '#tests/support/app.ts';
import { ask, transcript } from '#tests/support/composer.ts';
import { commandLine, makePackage } from '#tests/support/packaged.ts';
import { drawPage, SCONES } from '#tests/support/pages.ts';
import { zipOf } from '#tests/support/zip.ts';

const BUILD_TOOL = /^(python|g?make$|cmake$)|(^|-)(cc|c\+\+|gcc|g\+\+|clang)/;
const LETTER = zipOf({
  'word/document.xml':
    '<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">' +
    '<w:body><w:p><w:r><w:t>Bring a packed lunch.</w:t></w:r></w:p></w:body></w:document>',
});

test.skip(process.platform !== 'linux', 'The archive is built on Linux.');

/** Every program on the PATH but Python, make and the compilers, as links in one folder. */
function pathWithoutBuildTools(folder: string): string {
  mkdirSync(folder);
  const places = process.env.PATH.split(delimiter).filter(
    (place) => !place.includes('node_modules') && existsSync(place),
  );
  const programs = places
    .toReversed()
    .flatMap((place) => readdirSync(place).map((name) => [name, place] as const));
  for (const [name, place] of new Map(programs))
    if (!BUILD_TOOL.test(name)) symlinkSync(join(place, name), join(folder, name));
  return folder;
}

/** Each installs Hearth in a folder, and gives the path of its command line. */
const INSTALLS = {
  'the Linux archive'(folder: string): string {
    makePackage(join(folder, 'dist'), '--linux', 'tar.gz');
    const [archive] = globSync(join(folder, 'dist/*.tar.gz'));
    rmSync(join(folder, 'dist/linux-unpacked'), { recursive: true, force: true });
    execFileSync('tar', ['-xzf', archive, '-C', folder, '--strip-components=1']);
    symlinkSync(join(folder, 'resources/bin/hearth'), join(folder, 'link'));
    return join(folder, 'link');
  },

  'an install from a git URL, with no compiler'(folder: string): string {
    const commit = execFileSync('git', ['rev-parse', 'HEAD'], { cwd: ROOT, encoding: 'utf8' }).trim();
    writeFileSync(join(folder, 'package.json'), '{}');
    // What npm told this script of the checkout is no part of a user's terminal.
    const own = Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'));
    execFileSync('npm', ['install', '--no-audit', '--no-fund', `git+${pathToFileURL(ROOT).href}#${commit}`], {
      cwd: folder,
      env: { ...Object.fromEntries(own), PATH: pathWithoutBuildTools(join(folder, 'path')) },
      stdio: 'inherit',
    });
    expect(existsSync(join(folder, 'node_modules/hearth/scripts'))).toBe(false);
    return join(folder, 'node_modules/.bin/hearth');
  },
};

function withModel(home: string, model: string, profile = {}): string {
  const settings = {
    endpoints: { inside: { provider: 'builtin', threads: 1 } },
    models: { strong: { endpoint: 'inside', model, temperature: 0, ...profile } },
  };
  writeFileSync(join(home, 'config.yaml'), stringify(settings));
  return home;
}

for (const [name, install] of Object.entries(INSTALLS)) {
  test.describe.serial(name, () => {
    let folder: string;
    let program: string;
    test.beforeAll(() => {
      folder = mkdtempSync(join(tmpdir(), 'hearth-installed-'));
      program = install(folder);
    });
    test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

    test('indexes a Word file, reads a photo and runs its engine', ({ newFolder }) => {
      const home = newFolder();
      const [letter, photo, model] = ['letter.docx', 'scones.png', 'tiny.gguf'].map((file) =>
        join(newFolder(), file),
      );
      writeFileSync(letter, LETTER);
      writeFileSync(photo, drawPage(SCONES).toBuffer('image/png'));
      writeFileSync(model, tinyGguf());
      const hearth = commandLine(program, withModel(home, model, { maxTokens: 20 }));

      expect(hearth('index', letter)).toMatchObject([{ documents: 1, skipped: [] }]);
      expect(hearth('tool', 'knowledge_search', '{"query":"lunch"}')).toMatchObject([
        { passages: [{ file: letter, text: 'Bring a packed lunch.' }] },
      ]);
      const [{ recipes }] = hearth('extract', photo);
      expect(recipes).toMatchObject([{ title: 'Cheese scones' }]);
      expect(recipes[0].ingredients).toContainEqual(
        expect.objectContaining({ name: 'flour', quantity: 250 }),
      );
      expect(hearth('ask', '--agent', 'chat', 'hello').at(-1)).toMatchObject({ type: 'done', status: 'ok' });
    });

    test('adds milk and 6 eggs to the list, as asked and on a real model', async ({ newFolder }) => {
      const model = await findGguf(newFolder());
      for (const flags of [[], ['--agent', 'shopping']]) {
        const hearth = commandLine(program, withModel(newFolder(), model));
        const events = hearth('ask', ...flags, 'add milk and 6 eggs to the shopping list');
        expect(events.at(-1)).toMatchObject({ type: 'done', status: 'ok' });
        const [{ items }] = hearth('tool', 'shopping_list');
        expect(items.toSorted((a, b) => a.name.localeCompare(b.name))).toMatchObject([
          { name: expect.stringMatching(/^eggs?$/i), quantity: 6 },
          { name: expect.stringMatching(/^milk$/i) },
        ]);
      }
    });

    if (install !== INSTALLS['the Linux archive']) return;

    test('answers in its window on a real model, with the command line as its client', async ({
      launch,
      newFolder,
    }) => {
      const home = withModel(newFolder(), await findGguf(newFolder()));
      const app = await launch({ executablePath: join(folder, 'hearth-desktop'), home });
      await ask(app.page, 'add bread to the shopping list', 'Shopping');
      await expect(transcript(app.page).getByRole('checkbox', { name: /bread/i })).toBeVisible();
      const hearth = commandLine(program, home);
      expect(hearth('tool', 'shopping_list')).toMatchObject([{ items: [{ name: 'bread' }] }]);
      // The app now reads the picture, in its own process.
      writeFileSync(join(home, 'scones.png'), drawPage(SCONES).toBuffer('image/png'));
      expect(hearth('extract', 'scones.png')).toMatchObject([{ recipes: [{ title: 'Cheese scones' }] }]);
    });
  });
}
