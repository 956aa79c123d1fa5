import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { stripVTControlCharacters } from 'node:util';
import * as z from 'zod';
import { TEST_BROWSER_ARGS } from './bridge.js';
import { findTestBrowser } from './own-browser.js';

const PACKAGE = dirname(createRequire(import.meta.url).resolve('@playwright/test/package.json'));

const Failure = z.object({
  message: z.string(),
  location: z.object({ file: z.string(), line: z.number() }).optional(),
});
const Result = z.object({ status: z.string(), errors: z.array(Failure) });
const Specs = z.array(z.object({ tests: z.array(z.object({ results: z.array(Result) })) }));
const Report = z.object({ errors: z.array(Failure), suites: z.array(z.object({ specs: Specs })) });

interface PlaywrightOptions {
  env?: Record<string, string>;
  /** A script that runs first in every document, to make the application misbehave. */
  fault?: string;
}

interface PlaywrightFailure {
  message: string;
  /** The line of the test at which it failed. */
  line: string;
}

/** How Playwright starts the system's browser, offline like that of the other tests. */
export function playwrightLaunchOptions() {
  return { executablePath: findTestBrowser(), args: TEST_BROWSER_ARGS };
}

/** Runs a file with one test, unedited and where it is, under the real `@playwright/test`. Returns its failure, if any. */
export async function runPlaywright(
  spec: string,
  { env, fault }: PlaywrightOptions = {},
): Promise<PlaywrightFailure | undefined> {
  const folder = dirname(spec);
  const scratch = await mkdtemp(join(tmpdir(), 'nexus-playwright-'));
  const link = join(folder, 'node_modules', '@playwright', 'test');
  const wrapper = join(folder, 'faulty.ts');
  try {
    await mkdir(dirname(link), { recursive: true });
    await symlink(PACKAGE, link, 'junction');
    const wrapped = `import { test } from '@playwright/test';
      test.beforeEach(({ context }) => context.addInitScript(${JSON.stringify(fault)}));
      require(${JSON.stringify(spec)});`;
    if (fault) await writeFile(wrapper, wrapped);
    const config = {
      testDir: folder,
      testMatch: basename(fault ? wrapper : spec),
      outputDir: join(scratch, 'results'),
      reporter: [['json', { outputFile: join(scratch, 'report.json') }]],
      use: { launchOptions: playwrightLaunchOptions() },
    };
    const configFile = join(scratch, 'playwright.config.cjs');
    await writeFile(configFile, `module.exports = ${JSON.stringify(config)};`);
    const child = spawn(process.execPath, [join(PACKAGE, 'cli.js'), 'test', '--config', configFile], {
      env: { ...process.env, BASE_URL: undefined, ...env },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const [log] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    const report = await readFile(join(scratch, 'report.json'), 'utf8').catch(() => {
      throw new Error(`Playwright wrote no report:\n${log}`);
    });
    return failureIn(Report.parse(JSON.parse(report)), await readFile(spec, 'utf8'));
  } finally {
    for (const path of [scratch, link, wrapper]) await rm(path, { recursive: true, force: true });
  }
}

function failureIn(
  { errors, suites }: z.infer<typeof Report>,
  source: string,
): PlaywrightFailure | undefined {
  const [result, ...others] = suites.flatMap(({ specs }) =>
    specs.flatMap(({ tests }) => tests[0]?.results ?? []),
  );
  if (!result || others.length > 0 || errors.length > 0)
    throw new Error(`Playwright did not run exactly one test: ${errors[0]?.message}\n${source}`);
  if (result.status === 'passed') return undefined;
  const line = result.errors.find(({ location }) => location)?.location?.line ?? 0;
  return {
    message: stripVTControlCharacters(result.errors.map(({ message }) => message).join('\n')),
    line: source.split('\n')[line - 1]?.trim() ?? '',
  };
}
