import { join } from 'node:path';
import * as z from 'zod';
import { messageOf } from '../errors.js';
import type { Machine } from '../launch/find-browser.js';
import { ownCommand } from '../own-command.js';
import { CLIENT_NAMES, CLIENTS, type Client, type ClientName } from './clients.js';
import { readConfig } from './config-file.js';

const Texts = z.record(z.string(), z.string().catch('')).catch({});
const Server = z.object({
  command: z.string().optional().catch(undefined),
  args: z.array(z.string().catch('')).catch([]),
  env: Texts,
  url: z.string().optional().catch(undefined),
  headers: Texts,
});
export type Server = z.infer<typeof Server>;

const Servers = z.record(z.string(), Server.catch({ args: [], env: {}, headers: {} })).catch({});
const Config = z.object({
  mcpServers: Servers,
  /** Claude Code's "local" scope, which is where `claude mcp add` writes by default. */
  projects: z.record(z.string(), z.object({ mcpServers: Servers }).catch({ mcpServers: {} })).catch({}),
});

export interface FoundEntry {
  client: ClientName;
  file: string;
  /** Set if the entry applies to one project only. In that folder it overrides the entry for all projects. */
  project: string | undefined;
  name: string;
  server: Server;
}

export interface EntrySearch {
  entries: FoundEntry[];
  /** One message for each file that could not be read. */
  problems: string[];
}

/** Every server in the clients' own files, and in those of the project in `folder`. */
export function findEntries(machine: Machine, folder: string, clients = CLIENT_NAMES): EntrySearch {
  const search: EntrySearch = { entries: [], problems: [] };

  function add(client: ClientName, file: string, ofProject?: string): void {
    try {
      const { mcpServers, projects } = Config.parse(readConfig(file).value);
      const local = Object.entries(projects).map(([project, config]) => ({ project, ...config }));
      for (const { project, mcpServers: servers } of [{ project: ofProject, mcpServers }, ...local]) {
        for (const [name, server] of Object.entries(servers)) {
          search.entries.push({ client, file, project, name, server });
        }
      }
    } catch (error) {
      search.problems.push(messageOf(error));
    }
  }

  for (const name of clients) {
    const client: Client = CLIENTS[name];
    const own = client.file(machine);
    const shared = client.projectFile && join(folder, client.projectFile);
    add(name, own);
    if (shared && shared !== own) add(name, shared, folder);
  }
  return search;
}

export function describeEntry({ client, file, project, name }: FoundEntry): string {
  return `${CLIENTS[client].title}'s "${name}" in ${file}${project ? ` (for ${project})` : ''}`;
}

/** Tells the user how to rewrite the entry. */
export function howToRenew({ client, file, project, server }: FoundEntry): string {
  if (project) return `edit it in ${file}, or remove it and run "${ownCommand(`setup ${client}`)}"`;
  return `run "${ownCommand(`setup ${client}${httpUrlOf(server) ? ' --http' : ''}`)}" again, with the flags you want`;
}

export function containsText(server: Server, text: string): boolean {
  const { args, env, url = '', headers } = server;
  const values = [...args, ...Object.values(env), url, ...Object.values(headers)];
  return values.some((value) => value.includes(text) || value.includes(encodeURIComponent(text)));
}

/** The address of an entry that goes over HTTP, by itself or through a relay such as mcp-remote. */
export function httpUrlOf({ url, args }: Server): URL | undefined {
  const text = url ?? args.find((arg) => /^https?:/.test(arg));
  return text && URL.canParse(text) ? new URL(text) : undefined;
}
