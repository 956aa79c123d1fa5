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
  {
    // It is injected into every frame, so it must not drag in the worker's code or zod.
    name: 'page-stands-alone',
    from: { path: '^apps/extension/src/page/' },
    to: {
      path: ['^(apps|packages)/', library('zod')],
      pathNot: '^apps/extension/src/page/',
      dependencyTypesNot: ['type-only'],
    },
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
