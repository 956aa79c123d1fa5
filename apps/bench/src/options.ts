import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';

export interface Options {
  rows: string[];
  contenders: string[];
  rounds: number;
  savedPages: { name: string; html: Buffer }[] | undefined;
}

export interface Choices {
  rows: string[];
  contenders: string[];
}

export const usage = ({ rows, contenders }: Choices) => `npm run bench -- [options]

  --rows A,B        ${rows.join(', ')}
  --contenders A,B  ${contenders.join(', ')}
  --rounds N        Timed rounds for each row. Default 15.
  --pages DIR       Outline the .html files there, in place of a generated article.

It exits with 1 if any work was not done. A missed target does not change that.`;

/** Returns nothing if help was asked for. */
export function readOptions(args: string[], choices: Choices): Options | undefined {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    args,
    options: {
      rows: text,
      contenders: text,
      rounds: text,
      pages: text,
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return undefined;
  const rounds = Number(values.rounds ?? 15);
  if (!Number.isInteger(rounds) || rounds < 1) throw new Error(`--rounds cannot be "${values.rounds}".`);
  return {
    rows: choose('--rows', values.rows, choices.rows),
    contenders: choose('--contenders', values.contenders, choices.contenders),
    rounds,
    savedPages: values.pages === undefined ? undefined : readPages(values.pages),
  };
}

function choose(flag: string, list: string | undefined, all: string[]): string[] {
  return (list?.split(',') ?? all).map((word) => {
    const name = all.find((each) => each.toLowerCase() === word.trim().toLowerCase());
    if (!name) throw new Error(`${flag} has no "${word}". It takes ${all.join(', ')}.`);
    return name;
  });
}

function readPages(path: string): Options['savedPages'] {
  // npm changes to the package's root, but a relative path should start where the user typed the command.
  const folder = resolve(process.env.INIT_CWD ?? '.', path);
  const names = readdirSync(folder).filter((name) => /\.html?$/i.test(name));
  if (names.length === 0) throw new Error(`${folder} holds no .html file.`);
  return names.map((name) => ({ name, html: readFileSync(join(folder, name)) }));
}
