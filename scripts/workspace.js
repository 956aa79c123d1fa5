import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fail, root, run, say, TO_STDERR } from './run.js';

const ROOT_FILES = [
  'LICENSE',
  'package.json',
  'pnpm-lock.yaml',
  'pnpm-workspace.yaml',
  'scripts/build-stamp.js',
  'scripts/notices.js',
  'tsconfig.base.json',
  'turbo.json',
];
const MANIFESTS = /^(package\.json|pnpm-.*\.yaml)$/;
const NOT_BUILD_INPUT = /^(node_modules|test|\..*)$/;

/** Installs and builds, unless nothing has changed since the last time. */
export async function prepareWorkspace() {
  if (Number.parseInt(process.versions.node, 10) < 20)
    fail(`Node 20 or later is needed. This is ${process.version}.`);

  // The release tools and the real applications are hundreds of packages that starting and testing do not need.
  await install('installed', ['!@nexus/release', '!@nexus/real-apps']);
  await runIfChanged('built', fileTimes, () => {
    say('Building');
    return run('turbo', ['run', 'build'], { stdio: TO_STDERR });
  });
}

/** Call it after `prepareWorkspace`. */
export function installReleaseTools() {
  return install('release-tools', ['@nexus/release']);
}

/** Call it after `prepareWorkspace`. */
export function installRealApps() {
  return install('real-apps', ['@nexus/real-apps']);
}

function install(name, workspaces) {
  return runIfChanged(name, manifestContents, () => {
    const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
    say(`Installing dependencies with ${packageManager}`);
    const flags = ['--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false'];
    const filters = workspaces.map((workspace) => `--filter=${workspace}`);
    return run('npx', ['--yes', packageManager, 'install', ...filters, ...flags], { stdio: TO_STDERR });
  });
}

async function runIfChanged(name, describe, step) {
  const stamp = join(root, 'node_modules', `.nexus-${name}`);
  const fingerprint = () => createHash('sha256').update(JSON.stringify(describe())).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint()) return;
  await step();
  writeFileSync(stamp, fingerprint());
}

function manifestContents() {
  return workspaceFiles()
    .filter((file) => MANIFESTS.test(basename(file)) && !file.includes(join('/dist/'), root.length))
    .map((file) => [file, readFileSync(file, 'utf8')]);
}

/** Covers `dist` too, so that a deleted or half-written build is made again. */
function fileTimes() {
  return workspaceFiles().map((file) => [file, statSync(file).mtimeMs]);
}

function workspaceFiles() {
  return [
    ...ROOT_FILES.map((name) => join(root, name)),
    ...['packages', 'apps', 'examples'].flatMap((dir) => filesIn(join(root, dir))),
  ];
}

function filesIn(dir) {
  return readdirSync(dir, { withFileTypes: true })
    .filter(({ name }) => !NOT_BUILD_INPUT.test(name))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(join(dir, entry.name)) : join(dir, entry.name)));
}
