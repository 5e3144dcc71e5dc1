// The borders between the parts of Hearth. `npm run boundaries` checks them.
const FEATURES = [
  'access',
  'household',
  'extraction',
  'knowledge',
  'memory',
  'phones',
  'privacy',
  'backups',
  'files',
  'utility',
  'skills',
  'mcp-host',
  'setup',
  'understanding',
];

/** The rows of src-main, from the top. Each may import its own row and those under it. */
const ROWS = [
  ['index.ts', 'desktop', 'http', 'cli', 'mcp-server', 'owner'],
  ['core.ts', 'commands.ts'],
  ['automation'],
  ['assistant'],
  FEATURES,
  ['tools', 'models', 'media'],
  ['storage', 'config', 'net', 'events', 'decode.ts'],
];

const inMain = (names) => `^src-main/(${names.join('|').replaceAll('.', '\\.')})(/|$)`;
const library = (...names) => `(^|/)node_modules/(${names.join('|')})/`;

function forbid(name, comment, from, to) {
  return { name, comment, severity: 'error', from, to };
}

const rows = ROWS.slice(1).map((row, index) =>
  forbid(
    'rows',
    'A row imports only the rows under it. News travels upward as an event.',
    { path: inMain(row) },
    { path: inMain(ROWS.slice(0, index + 1).flat()) },
  ),
);

const entryPoints = FEATURES.map((feature) =>
  forbid(
    'feature-entry-points',
    'Other folders import only the index.ts and tools.ts of a feature.',
    { pathNot: inMain([feature]) },
    { path: inMain([feature]), pathNot: `^src-main/${feature}/(index|tools)\\.ts$` },
  ),
);

export default {
  forbidden: [
    ...rows,
    ...entryPoints,
    forbid(
      'no-row',
      'Everything in src-main belongs to a row. Add a new folder to ROWS.',
      {},
      { path: '^src-main/', pathNot: inMain(ROWS.flat()) },
    ),
    forbid('cycle', 'Modules do not import each other in a circle.', {}, { circular: true }),
    forbid('unresolved', 'An import that leads nowhere cannot be checked.', {}, { couldNotResolve: true }),
    forbid(
      'electron',
      'The core also runs under plain Node, and pages have only the bridge.',
      { pathNot: [inMain(['index.ts', 'desktop']), '^src-preload/'] },
      { path: library('electron') },
    ),
    forbid(
      'desktop',
      'The other doors run under plain Node, so they cannot load the desktop.',
      { pathNot: inMain(['index.ts', 'desktop']) },
      { path: inMain(['index.ts', 'desktop']) },
    ),
    forbid(
      'vendor-sdk',
      'Only models/ knows how a vendor is spoken to.',
      { pathNot: inMain(['models']) },
      { path: library('ollama', 'openai', '@anthropic-ai', 'node-llama-cpp') },
    ),
    forbid(
      'one-way-out',
      'Every outgoing request passes net/, which enforces localOnly.',
      { pathNot: inMain(['net']) },
      { path: library('undici') },
    ),
    forbid(
      'process-border',
      'Processes share code only through src-shared, which imports from none of them.',
      { path: '^(src-[^/]+)/' },
      { path: '^(src-[^/]+|tests|bench|scripts)/', pathNot: ['^$1/', '^src-shared/'] },
    ),
    forbid(
      'node-in-a-page',
      'Code that runs in a window has no Node.',
      { path: '^src-(renderer|preload|shared)/' },
      { dependencyTypes: ['core'] },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
