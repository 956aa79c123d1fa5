import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** Puts a file among the workflows, as a person's editor would. */
export async function writeWorkflow({ home }: { home: string }, name: string, content: object | string) {
  await mkdir(join(home, 'workflows'), { recursive: true });
  const text = typeof content === 'string' ? content : JSON.stringify(content);
  await writeFile(join(home, 'workflows', `${name}.json`), text);
}
