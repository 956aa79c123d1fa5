import { randomUUID } from 'node:crypto';
import { copyFile, mkdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Agent, ourSolutions, type Request, type Solutions, type Task } from '@nexus/tasks';
import {
  type BackDoor,
  type CallResult,
  HAS_DESKTOP,
  installPasswordManager,
  Panel,
  Person,
  type TestClient,
  until,
  useOwnBrowser,
} from '@nexus/testkit';
import { afterAll, beforeAll, expect, onTestFailed } from 'vitest';
import { requestedHosts } from './net-log.js';

const TRANSCRIPTS = fileURLToPath(new URL('../.cache/transcripts', import.meta.url));

/** @param page The result of opening the task's address. */
type Steps<Answer> = (agent: Agent, page: CallResult) => Promise<Answer>;

/** Gives a test file a person's own browser, with a password manager, to do tasks in. Call it at the top level. */
export function useTasks() {
  const netLog = join(tmpdir(), `nexus-net-${randomUUID()}.json`);
  // These hooks run in reverse, so this one finds the browser closed and its log complete.
  afterAll(async () => {
    const hosts = await requestedHosts(netLog).finally(() => rm(netLog, { force: true }));
    // The person's page is on a .test host, which is loopback too.
    const ofApplication = hosts.filter((host) => !host.endsWith('.test'));
    expect(ofApplication, 'the hosts that the application asked for').toEqual(['127.0.0.1']);
  });

  // In a headless browser's small default window, applications switch to their phone layouts.
  const browserArgs = ['--window-size=1280,900', `--log-net-log=${netLog}`];
  const { connect, site, backDoor, bridge } = useOwnBrowser({ browserArgs });
  const person = new Person(backDoor, site);
  let transcripts = '';
  let observed: TestClient | undefined;
  beforeAll(async () => {
    await chooseNeverAsk(backDoor);
    await installPasswordManager(backDoor);
  });

  /**
   * Opens the address and runs the steps, while the person types in another tab. Returns what the steps return.
   * @param prompt The words that the steps may search for.
   */
  function perform<Answer>(url: string, steps: Steps<Answer>, prompt = ''): Promise<Answer> {
    const request = { prompt, given: { url } };
    return withAgent(request, async (agent) => steps(agent, await agent.call('browser_navigate', { url })));
  }

  /** Does one of the benchmark's tasks as the benchmark does it, and judges it. */
  function solve<Name extends keyof Solutions>(task: Task<Name>): Promise<void> {
    return withAgent(task, async (agent) => {
      await task.judge(await ourSolutions(agent)[task.name](task.given));
    });
  }

  /** Exports the tasks that `work` performs as one Playwright test. Returns its path, and what `work` returns. */
  async function asTest<Answer>(name: string, parameters: object, work: () => Promise<Answer>) {
    const client = await connect();
    await client.ok('browser_workflow', { action: 'observe' });
    observed = client;
    const answer = await work().finally(() => {
      observed = undefined;
    });
    await client.ok('browser_workflow', { action: 'save', name, parameters });
    const { text } = await client.ok('browser_workflow', { action: 'export', name });
    const [spec = ''] = text.split('\n');
    await copyFile(spec, join(TRANSCRIPTS, basename(spec)));
    expect(text).not.toContain('not exported');
    return { spec, answer };
  }

  async function withAgent<Answer>(
    request: Request,
    work: (agent: Agent) => Promise<Answer>,
  ): Promise<Answer> {
    const agent = new Agent(observed ?? (await connect()), request);
    onTestFailed(() => console.error(agent.transcript));
    try {
      return await whileTyping(() => work(agent));
    } finally {
      const { currentTestName, testPath = '' } = expect.getState();
      transcripts += `=== ${currentTestName}\n\n${agent.transcript}`;
      await mkdir(TRANSCRIPTS, { recursive: true });
      await writeFile(join(TRANSCRIPTS, `${basename(testPath, '.test.ts')}.txt`), transcripts);
    }
  }

  async function whileTyping<Answer>(work: () => Promise<Answer>): Promise<Answer> {
    if (!HAS_DESKTOP) return work();
    let answer!: Answer;
    const { typed, arrived } = await person.typeDuring(async () => {
      answer = await work();
    });
    expect(arrived, 'what the person typed in another tab').toBe(typed);
    return answer;
  }

  /** For the judge: the value of an expression in the page at that address. */
  async function inPage(url: string, expression: string): Promise<unknown> {
    const page = await backDoor.attach(url);
    return page.evaluate(expression).finally(() => page.detach());
  }

  return { perform, solve, asTest, inPage, site, backDoor, bridge };
}

/** Runs an application's server for a test file. Call it at the top level. */
export function useServer<Server extends { start(): Promise<void>; dispose(): Promise<void> }>(
  server: Server,
): Server {
  beforeAll(() => server.start());
  afterAll(() => server.dispose());
  return server;
}

/** In their own profile, only the person can turn the questions off. */
async function chooseNeverAsk(backDoor: BackDoor): Promise<void> {
  const panel = await Panel.open(backDoor);
  await panel.click('Sites');
  await panel.click('Never ask');
  const stored = `chrome.storage.local.get('choices').then(({ choices }) => choices?.mode === 'auto')`;
  await until('the choice to be stored', () => panel.page.evaluate(stored));
  await panel.close();
}
