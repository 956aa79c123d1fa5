import { mkdir, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import * as tasks from '@nexus/tasks';
import type { Contender } from '../contenders/contender.js';
import type { Target } from '../figures.js';
import { type Comparison, timed } from '../rounds.js';
import type { Site } from '../site.js';

const TRANSCRIPTS = fileURLToPath(new URL('../../.cache/transcripts/', import.meta.url));
const ROUNDS = 3;

/** A row's application, started for that row alone. */
interface Application {
  start(): Promise<void>;
  dispose(): Promise<void>;
  logIn(contender: Contender): Promise<unknown>;
  beforeLeaving?(contender: Contender): Promise<unknown>;
}

/** Logging in and preparing the task are not counted. */
function wholeTask<Name extends keyof tasks.Solutions>(
  site: Site,
  label: string,
  create: () => Promise<tasks.Task<Name>>,
  { application, calls = { ratio: 1 } }: { application?: Application; calls?: Target } = {},
): Comparison {
  let started: Promise<void> | undefined;
  return {
    lines: [
      { label: `${label}: calls`, measure: 'calls', target: calls },
      { label: `${label}: tokens`, measure: 'allTokens', target: { ratio: 0.5 } },
      { label: `${label}: ms`, measure: 'ms' },
    ],
    maxRounds: ROUNDS,
    dispose: () => application?.dispose(),
    async prepare(contender, name) {
      const { solutions } = contender;
      if (!solutions) return async () => ({});
      started ??= application?.start();
      await started;
      await application?.logIn(contender);
      await mkdir(TRANSCRIPTS, { recursive: true });
      return async () => {
        const task = await create();
        const solve = solutions(task)[task.name];
        const transcript = `${TRANSCRIPTS}${task.name}-${name}.txt`;
        try {
          const { result, sample, calls } = await timed(contender, () => solve(task.given));
          await writeFile(transcript, calls.map(({ request, text }) => `> ${request}\n${text}\n\n`).join(''));
          await task.judge(result);
          return sample;
        } finally {
          await application?.beforeLeaving?.(contender);
          // An application that stayed open would take time from the next contender.
          await contender.open(site.serve('<p>Done</p>'));
        }
      };
    },
  };
}

function gitea() {
  const server = tasks.createGitea();
  async function logIn(contender: Contender): Promise<void> {
    await contender.open(`${server.url()}user/login`);
    const { name, password } = server.user;
    await contender.evaluate(
      `fetch(location, { method: 'POST', body: new URLSearchParams({
        _csrf: config.csrfToken, user_name: '${name}', password: '${password}' }) }).then(({ url }) => url)`,
    );
  }
  return { ...server, logIn };
}

function jupyterLab() {
  const server = tasks.createJupyterLab();
  const logIn = (contender: Contender) =>
    contender.open(`${new URL('/api/me', server.url())}?token=${server.token}`);
  // Otherwise it may ask whether to leave.
  const beforeLeaving = (contender: Contender) =>
    contender.evaluate('delete BeforeUnloadEvent.prototype.returnValue');
  return { ...server, logIn, beforeLeaving };
}

/** The rows, by name. */
export const TASKS: Record<string, (site: Site) => Comparison> = {
  issues(site) {
    const application = gitea();
    const calls = { ratio: 1, atMost: 3 };
    return wholeTask(site, '12 issues in Gitea', () => tasks.createIssues(application), {
      application,
      calls,
    });
  },
  csv(site) {
    const application = gitea();
    let backlog: ReturnType<typeof tasks.createBacklog> | undefined;
    const create = () => {
      backlog ??= tasks.createBacklog(application);
      return backlog.then(tasks.exportIssues);
    };
    return wholeTask(site, '45 issues into one CSV', create, { application });
  },
  pull(site) {
    const application = gitea();
    return wholeTask(site, 'A pull request with labels', () => tasks.openPullRequest(application), {
      application,
    });
  },
  notebook(site) {
    const application = jupyterLab();
    return wholeTask(site, 'A notebook cell', () => tasks.runCell(application), { application });
  },
  pdf: (site) =>
    wholeTask(site, 'A figure from a PDF', () =>
      tasks.readInvoice((pdf) => site.serve(pdf, 'application/pdf')),
    ),
};
