import type { CallRecord } from './ledger.js';

/** How long a slow task holds its deed back: well past the moment by which a failed call must have stopped. */
export const SLOW_MS = 2000;

export interface Task extends Pick<CallRecord, 'tool' | 'deeds' | 'steps' | 'proofs' | 'usesPage'> {
  args: Record<string, unknown>;
}

export interface Desk {
  /** The call's id. */
  id: string;
  /** The page that the client is on. */
  desk: string;
  /** Takes the page's next button. */
  ticket(): string;
  address(desk: string): string;
}

/** All that a result can show of a deed whose tab went away under it. */
const TAB_CLOSED = '# the tab closed';

function acting(tool: string, args: Task['args'], deed: string): Task {
  return { tool, args, deeds: [deed], proofs: [`did ${deed}.`, TAB_CLOSED], usesPage: true };
}

function reading(tool: string, args: Task['args'], proof: string): Task {
  return { tool, args, deeds: [], proofs: [proof], usesPage: true };
}

function batch(...steps: Task[]): Task {
  return {
    tool: 'browser_batch',
    args: { actions: steps.map(({ tool, args }) => ({ name: tool, input: args })) },
    deeds: steps.flatMap(({ deeds }) => deeds),
    proofs: steps.at(-1)?.proofs ?? [],
    usesPage: true,
  };
}

const IN_ORDER = `for (const { tool, args: input } of args.steps) await browser[tool](input);
return args.proof;`;
/** Goes on after a step's error, so only the bridge can end it. */
const STUBBORN = `let failure;
for (const { tool, args: input } of args.steps) await browser[tool](input).catch((error) => { failure ??= error; });
if (failure) throw failure;
return args.proof;`;

function run(code: string, desk: Desk, ...between: Task[]): Task {
  const part = (letter: string) => ({ ...desk, id: desk.id + letter });
  const steps = [script(part('x')), ...between, click(desk), type(part('y')), script(part('z'))];
  const proof = `ran ${desk.id}.`;
  const calls = steps.map(({ tool, args }) => ({ tool: tool.replace('browser_', ''), args }));
  return {
    tool: 'browser_run',
    args: { code, args: { steps: calls, proof } },
    deeds: steps.flatMap(({ deeds }) => deeds),
    steps: steps.map(({ deeds }) => deeds),
    proofs: [proof],
    usesPage: true,
  };
}

const PAUSE = reading('browser_wait', { timeoutMs: SLOW_MS }, '');

function type({ id }: Desk): Task {
  return acting('browser_type', { target: 'Note', text: id, clear: true, submit: true }, id);
}

function click({ ticket }: Desk): Task {
  const deed = ticket();
  return acting('browser_click', { target: `button "Ticket ${deed}"` }, deed);
}

function script({ id }: Desk): Task {
  return acting('browser_javascript', { code: 'did(args.id)', args: { id } }, id);
}

/** Everything that a client does. */
export const TASKS = {
  click,
  script,
  type,
  fill: ({ id }) =>
    acting('browser_fill_form', { fields: [{ target: 'Note', value: id }], submit: 'Keep' }, id),
  both: (desk) => batch(script(desk), click(desk)),
  slowScript: (desk) => batch(PAUSE, script(desk)),
  slowClick: (desk) => batch(reading('browser_javascript', { code: `lock(${SLOW_MS})` }, ''), click(desk)),
  run: (desk) => run(IN_ORDER, desk),
  stubbornRun: (desk) => run(STUBBORN, desk),
  slowRun: (desk) => run(STUBBORN, desk, PAUSE),
  navigate: ({ id, address }) => ({
    ...acting('browser_navigate', { url: address(id) }, id),
    proofs: [`Desk ${id}.`],
  }),
  read: ({ desk }) => reading('browser_read_page', {}, `Desk ${desk}.`),
  text: ({ desk }) => reading('browser_get_page_text', { target: 'css=h1' }, `Desk ${desk}.`),
  find: ({ desk }) => reading('browser_find', { query: 'ticket' }, `Ticket ${desk}-`),
  echo: ({ id }) => reading('browser_javascript', { code: `'echo ${id}.'` }, `echo ${id}.`),
  list: () => ({ ...reading('browser_tabs', { action: 'list' }, '# tab '), usesPage: false }),
  close: () => ({ ...reading('browser_tabs', { action: 'close' }, '# closed tab '), usesPage: false }),
} satisfies Record<string, (desk: Desk) => Task>;

export type TaskName = keyof typeof TASKS;

/** Out of 1,000 calls that no fault is aimed at. */
export const EVERYDAY: [TaskName, number][] = [
  ['click', 130],
  ['script', 190],
  ['run', 10],
  ['type', 30],
  ['fill', 30],
  ['both', 30],
  ['navigate', 12],
  ['read', 200],
  ['text', 60],
  ['find', 100],
  ['echo', 165],
  ['list', 40],
  ['close', 3],
];

/** The calls that faults are aimed at. */
export const AIMED_AT: [TaskName, number][] = [
  ['click', 5],
  ['script', 1],
  ['type', 2],
  ['fill', 2],
  ['both', 2],
  ['navigate', 2],
  ['slowScript', 2],
  ['slowClick', 2],
];

/** The scripts that faults are aimed at. */
export const AIMED_AT_SCRIPTS: [TaskName, number][] = [
  ['run', 2],
  ['stubbornRun', 2],
  ['slowRun', 1],
];
