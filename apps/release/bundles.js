// The archives of a release, by their file names.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, json, zip } from './archive.js';
import { ARGUMENTS, OPTIONS } from './bundle/options.js';
import { BRIDGE, root, version } from './packages.js';

const NAME = 'nexus-browser-pilot';
const ABOUT = {
  version,
  description: 'Lets Claude work in a real Chrome, Brave or Edge, with real mouse and keyboard input.',
  author: { name: 'The Nexus Browser Pilot contributors' },
  license: 'MIT',
  keywords: ['browser', 'automation', 'chrome'],
};

const extension = () => filesIn(join(root, 'apps/extension/dist'));

/** The bridge, with the entry point that takes a host's settings. */
function server() {
  return {
    ...filesIn(join(BRIDGE.folder, 'dist'), 'dist/'),
    ...filesIn(join(root, 'apps/release/bundle')),
    'package.json': json({ private: true, type: 'module' }),
    LICENSE: readFileSync(join(root, 'LICENSE')),
    'PRIVACY.md': readFileSync(join(root, 'PRIVACY.md')),
  };
}

/** @param {string} folderVariable The host's name for the folder in which it has unpacked the server. */
function command(folderVariable) {
  return { command: 'node', args: [`\${${folderVariable}}/server.js`, ...ARGUMENTS] };
}

/** The store gives an extension its id, and refuses a manifest with a key. */
function storeExtension() {
  const files = extension();
  const { key: _key, ...manifest } = JSON.parse(String(files['manifest.json']));
  return zip({ ...files, 'manifest.json': json(manifest) });
}

function desktopBundle() {
  const manifest = {
    manifest_version: '0.3',
    name: NAME,
    display_name: 'Nexus Browser Pilot',
    ...ABOUT,
    icon: 'dist/extension/icons/128.png',
    server: { type: 'node', entry_point: 'server.js', mcp_config: command('__dirname') },
    tools_generated: true,
    compatibility: { platforms: ['darwin', 'win32', 'linux'], runtimes: { node: '>=20' } },
    user_config: OPTIONS,
  };
  return zip({ 'manifest.json': json(manifest), ...server() });
}

/** Claude Code installs from a marketplace, so the folder is also one, with itself as its only plugin. */
function claudeCodePlugin() {
  // Short, because it becomes part of each tool's name, which may have 64 characters.
  const name = 'nexus';
  const { description, author: owner } = ABOUT;
  const files = {
    ...server(),
    ...filesIn(join(root, 'apps/release/plugin')),
    '.mcp.json': json({ mcpServers: { browser: command('CLAUDE_PLUGIN_ROOT') } }),
    '.claude-plugin/plugin.json': json({ name, ...ABOUT, userConfig: OPTIONS }),
    '.claude-plugin/marketplace.json': json({
      name: NAME,
      owner,
      metadata: { description },
      plugins: [{ name, description, source: './' }],
    }),
  };
  return zip(files, 'nexus-plugin/');
}

export const BUNDLES = {
  extension: { file: `nexus-extension-${version}.zip`, build: () => zip(extension()) },
  store: { file: `nexus-extension-store-${version}.zip`, build: storeExtension },
  desktop: { file: `${NAME}-${version}.mcpb`, build: desktopBundle },
  plugin: { file: `nexus-claude-code-plugin-${version}.zip`, build: claudeCodePlugin },
};
