/** What the source of each part may import, besides its own package. Paths are as resolved. */
const workspace = (name) => `^packages/${name}/`;
const library = (name) => `node_modules/${name}/`;
const ANY_LIBRARY = 'node_modules/';
const LINK_CLIENT = '^packages/ws-lite/(src|dist)/client[/.]';

const MAY_IMPORT = {
  'packages/protocol': [library('zod')],
  'packages/auth': [],
  'packages/ws-lite': [workspace('protocol'), library('(@types/)?ws'), library('zod')],
  'packages/mcp-core': [workspace('protocol'), ANY_LIBRARY],
  'apps/bridge': [workspace('(protocol|ws-lite|auth|mcp-core)'), ANY_LIBRARY],
  'apps/extension': [workspace('protocol'), LINK_CLIENT, ANY_LIBRARY, '^devtools-protocol$'],
};

const RUNS_IN_A_BROWSER = '^(packages/protocol/src|packages/ws-lite/src/(?!server[/.])|apps/extension/src)';

const EXTENSION = '^apps/extension/src/';
const extension = (folder) => `${EXTENSION}${folder}/`;

/** The extension's top folders, and which of the others each may import. */
const RUNTIMES = {
  shared: [],
  'page-functions': [],
  injected: ['shared'],
  ui: ['shared'],
  pdf: ['shared'],
  worker: ['shared', 'injected', 'page-functions'],
};

/** From the top down. A layer imports only itself and those below it. */
const WORKER_LAYERS = [
  'panel',
  'link',
  'dispatch',
  'step-recorder',
  'tools',
  'tabs',
  'actions',
  'read',
  'locator',
  'page',
  'browser',
  'policy',
  'secrets',
  'base',
];

const rules = [
  ...Object.entries(MAY_IMPORT).map(([part, allowed]) => ({
    name: 'import-direction',
    from: { path: `^${part}/src/` },
    to: { pathNot: [`^${part}/`, ...allowed], dependencyTypesNot: ['core'] },
  })),
  { name: 'no-node-in-a-browser', from: { path: RUNS_IN_A_BROWSER }, to: { dependencyTypes: ['core'] } },
  {
    name: 'no-server-in-a-browser',
    from: { path: RUNS_IN_A_BROWSER },
    to: { path: ['^packages/ws-lite/src/server[/.]', library('(@types/)?ws')] },
  },
  { name: 'no-cycle', from: {}, to: { circular: true } },
  ...Object.entries(RUNTIMES).map(([runtime, allowed]) => ({
    name: 'extension-runtime',
    from: { path: extension(runtime) },
    to: { path: EXTENSION, pathNot: [runtime, ...allowed].map(extension) },
  })),
  {
    name: 'only-types-from-injected',
    from: { path: extension('worker') },
    to: { path: extension('injected'), dependencyTypesNot: ['type-only'] },
  },
  ...WORKER_LAYERS.map((layer, index) => ({
    name: 'worker-layer',
    from: { path: extension(`worker/${layer}`) },
    to: {
      path: extension('worker'),
      pathNot: WORKER_LAYERS.slice(index).map((lower) => extension(`worker/${lower}`)),
    },
  })),
  {
    // It is injected into every frame, so it must stay small.
    name: 'no-zod-in-a-page',
    from: { path: extension('injected') },
    to: { path: ['^packages/', library('zod')], dependencyTypesNot: ['type-only'] },
  },
  {
    // They are sent to a page as source text, which an import would not follow.
    name: 'page-function-stands-alone',
    from: { path: extension('page-functions') },
    to: { dependencyTypesNot: ['type-only'] },
  },
];

module.exports = {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: ['node_modules', '/dist/'] },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default', 'types'] },
  },
};
