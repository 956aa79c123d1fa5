import assert from 'node:assert/strict';
import { randomInt } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { until } from '@nexus/testkit';
import { parse } from 'csv-parse/sync';
import { PDFDocument } from 'pdf-lib';
import * as z from 'zod';
import type { Gitea } from './servers/gitea.js';
import type { JupyterLab } from './servers/jupyterlab.js';
import type { Request } from './shown.js';

/** What each task gives besides its address. */
interface Values {
  /** Each issue is a title and a description. */
  issues: { issues: [string, string][] };
  csv: { file: string };
  pull: { title: string; labels: string[] };
  notebook: { source: string; label: string };
  pdf: { invoice: string };
}

type Given<Name extends keyof Values> = Values[Name] & Request['given'];

/** A task that is ready to be done once, by someone who is logged in. */
export interface Task<Name extends keyof Values> extends Request {
  name: Name;
  given: Given<Name>;
  /** Throws unless the application, or the file, shows that the task was done and that the answer is right. */
  judge(answer: string): Promise<void>;
}

/** One contender's way to do each task. Each returns the answer that the prompt asks for. */
export type Solutions = { [Name in keyof Values]: (given: Given<Name>) => Promise<string> };

const Issues = z.array(
  z.object({
    number: z.number(),
    title: z.string(),
    body: z.string(),
    labels: z.array(z.object({ name: z.string() })),
  }),
);
const Notebook = z.object({
  content: z.object({
    cells: z.array(
      z.object({ source: z.string(), outputs: z.array(z.object({ text: z.string().optional() })) }),
    ),
  }),
});
const Sessions = z.array(z.object({ id: z.string() }));

/** A new name with the same number of tokens each time. */
const freshName = (word: string) => `${word}-${randomInt(100_000, 1_000_000)}`;

type Repository = Awaited<ReturnType<typeof createRepository>>;

async function createRepository({ api, user, url }: Gitea) {
  const name = freshName('shop');
  await api('/user/repos', { name, auto_init: true, default_branch: 'main', issue_labels: 'Default' });
  const path = `/repos/${user.name}/${name}`;
  /** Oldest first. */
  const list = async (kind: 'issues' | 'pulls') =>
    Issues.parse(await api(`${path}/${kind}?limit=50`)).sort((a, b) => a.number - b.number);
  return { path, list, address: `${url()}${user.name}/${name}` };
}

export async function createIssues(gitea: Gitea): Promise<Task<'issues'>> {
  const { address, list } = await createRepository(gitea);
  const issues = ['Cart', 'Search', 'Checkout', 'Profile'].flatMap((page): [string, string][] => [
    [`${page} loads slowly`, 'It takes five seconds.'],
    [`${page} lacks a heading`, 'Screen readers need one.'],
    [`${page} overflows on phones`, 'Seen at 360 pixels.'],
  ]);
  return {
    name: 'issues',
    prompt: 'Create an issue for each title and description. What is the number of the last one?',
    given: { url: `${address}/issues/new`, issues },
    async judge(answer) {
      const created = await list('issues');
      assert.deepEqual(
        created.map(({ title, body }) => [title, body]),
        issues,
      );
      assert.equal(answer, String(created.at(-1)?.number));
    },
  };
}

/** Gitea lists 20 issues on a page. */
const LISTED_ISSUES = 45;

/** A repository with three pages of issues. Exporting them changes nothing, so one serves for many tasks. */
export async function createBacklog(gitea: Gitea): Promise<Repository> {
  const repository = await createRepository(gitea);
  for (let count = 0; count < LISTED_ISSUES; count++)
    await gitea.api(`${repository.path}/issues`, { title: `Order ${1000 + count} is "paid", but not sent` });
  return repository;
}

export function exportIssues({ address, list }: Repository): Task<'csv'> {
  return {
    name: 'csv',
    prompt:
      'Save the number and title of all issues, on this page and the next, in one CSV file. Where is it?',
    given: { url: `${address}/issues`, file: `${freshName('issues')}.csv` },
    judge: async (file) => assertListsEachOnce(await readFile(file, 'utf8'), await list('issues')),
  };
}

/** The file may have a header and more columns. */
export function assertListsEachOnce(csv: string, issues: { number: number; title: string }[]): void {
  const rows: string[][] = parse(csv, { bom: true });
  assert.ok(
    rows.length <= issues.length + 1,
    `The file has ${rows.length} rows for ${issues.length} issues.`,
  );
  for (const { number, title } of issues) {
    const [row = [], ...others] = rows.filter((cells) => cells.includes(title));
    const hasNumber = row.some((cell) => new RegExp(`(^|[#/])${number}( |$)`).test(cell));
    assert.ok(hasNumber && others.length === 0, `The file does not have issue ${number} exactly once.`);
  }
}

export async function openPullRequest(gitea: Gitea): Promise<Task<'pull'>> {
  const { address, path, list } = await createRepository(gitea);
  await gitea.api(`${path}/contents/total.py`, { content: btoa('total = 0\n'), new_branch: 'totals' });
  const [title, labels] = ['Count the items', ['bug', 'help wanted']];
  return {
    name: 'pull',
    prompt: 'Open a pull request for this branch, with this title and these labels. What is its number?',
    given: { url: `${address}/compare/main...totals`, title, labels },
    async judge(answer) {
      assert.deepEqual(
        (await list('pulls')).map((pull) => [
          String(pull.number),
          pull.title,
          pull.labels.map(({ name }) => name),
        ]),
        [[answer, title, labels]],
      );
    },
  };
}

const EMPTY_NOTEBOOK = {
  nbformat: 4,
  nbformat_minor: 5,
  metadata: { kernelspec: { name: 'python3', display_name: 'Python 3 (ipykernel)', language: 'python' } },
  cells: [{ id: 'first', cell_type: 'code', metadata: {}, source: '', outputs: [], execution_count: null }],
};

export async function runCell({ api, folder, url }: JupyterLab): Promise<Task<'notebook'>> {
  for (const { id } of Sessions.parse(await api('/sessions'))) await api(`/sessions/${id}`, 'DELETE');
  const name = freshName('sales');
  const sales = Array.from({ length: 20 }, () => randomInt(100, 1000));
  await writeFile(join(folder, 'sales.txt'), sales.join('\n'));
  await writeFile(join(folder, `${name}.ipynb`), JSON.stringify(EMPTY_NOTEBOOK));
  // Only the output has the words "Total sold", so waiting for them cannot end on the code.
  const source = [
    'total = 0',
    'for line in open("sales.txt"):',
    '    total += int(line)',
    'print("Total", "sold:", total)',
  ].join('\n');
  return {
    name: 'notebook',
    prompt:
      'Once the kernel is idle, run this code in the cell, and save the notebook. What number does it print?',
    // A workspace of its own, so that no earlier notebook opens beside it.
    given: { url: `${url()}/workspaces/${name}/tree/${name}.ipynb`, source, label: 'Total sold' },
    async judge(answer) {
      assert.equal(answer, String(sales.reduce((sum, sale) => sum + sale)));
      // JupyterLab saves in the background.
      const saved = await until('the notebook to be saved with an output', async () =>
        Notebook.parse(await api(`/contents/${name}.ipynb`)).content.cells.find(
          ({ outputs }) => outputs.length,
        ),
      );
      assert.deepEqual(saved, { source, outputs: [{ text: `Total sold: ${answer}\n` }] });
    },
  };
}

/** One invoice to a page. */
export async function invoicesPdf(invoices: { number: number; amount: number }[]): Promise<Buffer> {
  const pdf = await PDFDocument.create();
  for (const { number, amount } of invoices) {
    const page = pdf.addPage();
    page.drawText(`Invoice ${number}`, { x: 60, y: 760, size: 24 });
    page.drawText(`Amount due: ${amount} EUR`, { x: 60, y: 720, size: 14 });
  }
  return Buffer.from(await pdf.save());
}

/** @param serve Serves the file as a PDF, which the browser shows in its own viewer, and returns its address. */
export async function readInvoice(serve: (pdf: Buffer) => string): Promise<Task<'pdf'>> {
  const first = randomInt(1000, 9000);
  const invoices = Array.from({ length: 30 }, (_, index) => ({
    number: first + index,
    amount: randomInt(10_000, 100_000),
  }));
  const wanted = invoices[randomInt(10, 30)];
  assert.ok(wanted);
  return {
    name: 'pdf',
    prompt: 'What amount is due on this invoice?',
    given: { url: serve(await invoicesPdf(invoices)), invoice: `Invoice ${wanted.number}` },
    judge: async (answer) => assert.equal(answer, String(wanted.amount)),
  };
}
