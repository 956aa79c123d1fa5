import { join } from 'node:path';
import * as z from 'zod';
import { messageOf } from '../errors.js';
import type { Machine } from '../launch/find-browser.js';
import { ownCommand, shellWord } from '../own-command.js';
import { CLIENT_NAMES, CLIENTS, type ClientName, DEFAULT_ENTRY_NAME } from './clients.js';
import { readConfig } from './config-file.js';
import { httpUrlOf, Server } from './server.js';

const Servers = z.record(z.string(), Server).catch({});
const Config = z.looseObject({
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
      const { projects, ...members } = Config.parse(readConfig(CLIENTS[client], file).value);
      const mcpServers = Servers.parse(members[CLIENTS[client].serversKey]);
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
    const client = CLIENTS[name];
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
export function howToRenew({ client, file, project, name, server }: FoundEntry): string {
  const named = name === DEFAULT_ENTRY_NAME ? '' : ` --name ${shellWord(name)}`;
  const launch = server.args.includes('--launch') ? ' --launch' : '';
  const mode = httpUrlOf(server) || server.args.includes('--no-start') ? ' --http' : launch;
  const command = ownCommand(`setup ${client}${named}${mode}`);
  if (project) return `edit it in ${file}, or remove it and run "${command}"`;
  return `run "${command}" again, with the flags you want`;
}
