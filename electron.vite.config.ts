import { globSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, resolve } from 'node:path';
import tailwind from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';

const root = import.meta.dirname;

/** One entry per matching file, named after it. */
function entries(pattern: string, extension: string): Record<string, string> {
  const files = globSync(pattern, { cwd: root });
  return Object.fromEntries(files.map((file) => [basename(file, extension), resolve(root, file)]));
}

/** A page loads its own files and nothing else. Styles may be inline, as the menus and dialogs need. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Only in a build: hot reloading needs inline scripts and a socket. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
  ],
};

// Only what package.json lists under `dependencies` stays outside the bundles.
export default defineConfig({
  main: {
    // As a module, fflate declares a `require` of its own. electron-vite then adds another, which is a syntax error.
    resolve: { alias: { fflate: createRequire(import.meta.url).resolve('fflate') } },
    build: {
      rolldownOptions: {
        input: {
          index: resolve(root, 'src-main/index.ts'),
          cli: resolve(root, 'src-main/cli/index.ts'),
          engine: resolve(root, 'src-main/models/builtin/engine/index.ts'),
          ...entries('src-main/**/*.worker.ts', '.ts'),
        },
        output: {
          // The cache of compiled code goes by a file's name, and would grow with each version's hashes.
          chunkFileNames: 'chunks/[name].js',
          // V8 keeps the source in memory. Names stay, for stack traces.
          minify: { compress: false, mangle: false, codegen: { removeWhitespace: true } },
        },
      },
    },
  },
  preload: {
    build: {
      // A sandboxed preload cannot be a module.
      rolldownOptions: { input: resolve(root, 'src-preload/index.ts'), output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: resolve(root, 'src-renderer'),
    plugins: [react(), tailwind(), contentSecurityPolicy],
    build: {
      minify: true,
      // The policy lets no font come from a data: address.
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 1500,
      rolldownOptions: { input: entries('src-renderer/*.html', '.html') },
    },
  },
});
