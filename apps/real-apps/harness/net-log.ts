import { readFile } from 'node:fs/promises';
import * as z from 'zod';

const NetLog = z.object({ events: z.array(z.object({ params: z.unknown().optional() })) });
/** The browser's own requests have the initiator "not an origin". */
const PageRequest = z.object({ url: z.string(), initiator: z.string().startsWith('http') });

/** The hosts that pages and their workers tried to reach, from the `--log-net-log` file of a browser that has closed. */
export async function requestedHosts(file: string): Promise<string[]> {
  const { events } = NetLog.parse(JSON.parse(await readFile(file, 'utf8')));
  const requests = events.flatMap(({ params }) => PageRequest.safeParse(params).data ?? []);
  return [...new Set(requests.map(({ url }) => new URL(url).hostname))];
}
