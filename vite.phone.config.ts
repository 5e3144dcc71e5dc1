// The app that Hearth serves to phones: the desktop's components, on another platform.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import tailwind from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { build, defineConfig, type Plugin, type Rolldown } from 'vite';

const root = resolve(import.meta.dirname, 'src-renderer/phone');
const outDir = resolve(import.meta.dirname, 'out/phone');

/** It needs the computer, so it and its cards are fetched when they are first shown. */
const ASK = /screens\/ask\.tsx$/;
const LOCALE = /resources\/locales\/(?<language>\w+)\/(?<file>\w+)\.json$/;
/** The locale files that a phone shows, or their parts. The rest is more than half of all text, and is left out. */
const TEXTS = [
  ...['agents', 'calendar', 'chat', 'chores', 'common', 'dates', 'extraction', 'media', 'members', 'menu'],
  ...['pantry', 'phones', 'recipes', 'review', 'shopping', 'today', 'units'],
  ...['access.phones', 'activity.otherTool', 'activity.tools', 'privacy.ollamaCloud', 'sync.errors'],
  ...['sync.hereOnly', 'utility.card'],
];

const phoneTexts: Plugin = {
  name: 'phone-texts',
  enforce: 'pre',
  load(id) {
    const file = LOCALE.exec(id)?.groups?.file;
    if (!file || TEXTS.includes(file)) return null;
    const parts = Object.entries(JSON.parse(readFileSync(id, 'utf8')) as object);
    return JSON.stringify(Object.fromEntries(parts.filter(([part]) => TEXTS.includes(`${file}.${part}`))));
  },
};

/** Each language is one file, but for English, which is part of the app. */
function chunkOf(id: string): string | null {
  const language = LOCALE.exec(id)?.groups?.language ?? 'en';
  return language === 'en' ? null : `texts-${language}`;
}

/** A chunk and all that it may load away from home, texts aside. */
function filesOf(bundle: Rolldown.OutputBundle, name: string, found = new Set<string>()): Set<string> {
  const chunk = bundle[name];
  if (chunk?.type !== 'chunk' || found.has(name)) return found;
  if (ASK.test(chunk.facadeModuleId ?? '') || chunk.name.startsWith('texts-')) return found;
  for (const file of [name, ...(chunk.viteMetadata?.importedCss ?? [])]) found.add(file);
  for (const next of [...chunk.imports, ...chunk.dynamicImports]) filesOf(bundle, next, found);
  return found;
}

/** Built last and by itself, since it must name the app's files and may import none of them. */
const serviceWorker: Plugin = {
  name: 'service-worker',
  async writeBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const entry = chunks.find(({ isEntry, name }) => isEntry && name === 'index')?.fileName ?? '';
    const texts = chunks.flatMap(({ name, fileName }) =>
      name.startsWith('texts-') ? [[name.slice('texts-'.length), [`/${fileName}`]] as const] : [],
    );
    const page = bundle['index.html'];
    const built = {
      version: createHash('sha256')
        .update(Object.keys(bundle).sort().join())
        .update(page?.type === 'asset' ? page.source : '')
        .digest('hex'),
      files: ['', 'manifest.webmanifest', 'icons/hearth.svg', ...filesOf(bundle, entry)].map(
        (file) => `/${file}`,
      ),
      texts: Object.fromEntries(texts),
    };
    await build({
      configFile: false,
      logLevel: 'warn',
      publicDir: false,
      define: { BUILT: JSON.stringify(built) },
      build: {
        outDir,
        emptyOutDir: false,
        rolldownOptions: { input: resolve(root, 'worker/sw.ts'), output: { entryFileNames: 'sw.js' } },
      },
    });
  },
};

export default defineConfig({
  root,
  resolve: { alias: { '#platform': resolve(root, '../platform/phone/index.ts') } },
  plugins: [react(), tailwind(), phoneTexts, serviceWorker],
  build: {
    outDir,
    emptyOutDir: true,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      input: { index: resolve(root, 'index.html'), setup: resolve(root, 'setup.html') },
      // Shared code is pure, so a module is left out unless something of its own is used.
      treeshake: { moduleSideEffects: (id) => (/src-shared/.test(id) ? false : undefined) },
      output: { codeSplitting: { groups: [{ name: chunkOf, debugName: 'texts' }] } },
    },
  },
});
