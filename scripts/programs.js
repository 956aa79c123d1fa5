import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fail, root, run, say, TO_STDERR } from './run.js';

const DESKTOP_PROGRAMS = ['xvfb-run', 'xauth', 'openbox', 'xdotool'];

/** Gets a browser if the launcher would find none. Call it after `prepareWorkspace`. */
export async function ensureBrowser() {
  if (process.env.NEXUS_BROWSER) return;
  const { downloadPathFile, findBrowser, thisMachine } = await importFindBrowser();
  if (findBrowser(thisMachine())) return;

  if (isRootOn(/^ID=debian$/m)) {
    say("No browser found. Installing Debian's chromium");
    return aptInstall('chromium');
  }
  const pathFile = downloadPathFile(thisMachine());
  const folder = dirname(pathFile);
  say(`No browser found. Downloading Chrome for Testing to ${folder} (to use another, set NEXUS_BROWSER)`);
  mkdirSync(folder, { recursive: true });
  const install = ['--yes', '@puppeteer/browsers@2', 'install', 'chrome@stable', '--path', folder];
  const output = await run('npx', install, { stdio: ['ignore', 'pipe', 2] });
  const [, program] = /^chrome@\S+ (.+)$/m.exec(output) ?? [];
  if (!program) fail(`The download did not say where the browser is. Set NEXUS_BROWSER.\n${output}`);
  writeFileSync(pathFile, program);
}

/**
 * Returns a command prefix that runs a command with `count` X displays of its own, where tests may press real keys. If the
 * programs for that are missing, the prefix is empty and the command uses the current display.
 */
export async function desktopWrapper(count = 1) {
  if (process.platform !== 'linux') return [];
  const packages = 'xvfb xauth openbox xdotool';
  if (!(await canHaveDesktop())) {
    if (!process.env.DISPLAY && !process.env.WAYLAND_DISPLAY)
      fail(`There is no display. Install ${packages}.`);
    say(`The tests that press real keys are skipped. For them, install ${packages}`);
    return [];
  }
  if ((await missingPrograms(DESKTOP_PROGRAMS)).length > 0) {
    say(`Installing ${packages}`);
    await aptInstall(...packages.split(' '));
  }
  const screen = ['--auto-servernum', '--server-args=-screen 0 1440x1000x24'];
  const desktop = ['xvfb-run', ...screen, 'sh', join(root, 'scripts/desktop.sh')];
  return Array(count).fill(desktop).flat();
}

/** Whether `desktopWrapper` will give a desktop: its programs are there, or it can install them. */
export async function canHaveDesktop() {
  if (process.platform !== 'linux') return false;
  const missing = await missingPrograms(DESKTOP_PROGRAMS);
  return missing.length === 0 || isRootOn(/^ID=(debian|ubuntu)$/m);
}

/** Those of the programs that are not on the PATH. */
export async function missingPrograms(names) {
  const { findProgram, thisMachine } = await importFindBrowser();
  return names.filter((name) => !findProgram(name, thisMachine()));
}

/**
 * Loads the launcher's own search for a browser, so that these scripts and the bridge always find the same
 * one.
 */
async function importFindBrowser() {
  const { transform } = await import('esbuild');
  const source = readFileSync(join(root, 'apps/bridge/src/launch/find-browser.ts'), 'utf8');
  const { code } = await transform(source, { loader: 'ts' });
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

function isRootOn(system) {
  const release = '/etc/os-release';
  return process.getuid?.() === 0 && existsSync(release) && system.test(readFileSync(release, 'utf8'));
}

async function aptInstall(...packages) {
  const options = { stdio: TO_STDERR, env: { DEBIAN_FRONTEND: 'noninteractive' } };
  await run('apt-get', ['update', '-qq'], options);
  await run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], options);
}
