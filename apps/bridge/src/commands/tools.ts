import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

import { readHealth } from '../client/health.js';
import { choosePort, knownToken } from '../client/locate.js';
import { findPortOwner } from '../client/port-owner.js';
import { diskError } from '../files/disk-errors.js';
import { replaceFile } from '../files/replace.js';
import { SETTINGS } from '../settings/definitions.js';
import { type AccessSettings, read, readAccessSettings, type Sources } from '../settings/read.js';
import { folder } from '../settings/values.js';
import { shippedSchemaDir } from '../shipped.js';
import { withoutControlCodes } from '../terminal-text.js';
import { ToolCatalog } from '../tools/catalog.js';
import { declarations } from '../tools/declarations.js';
import { withPortableSchema } from '../tools/portable-schema.js';

export interface ToolsOptions {
  export?: string;
  force?: true;
  json?: true;
  types?: true;
}

/** Lists the tools, or copies their schema files. Returns the exit code. */
export async function tools(options: ToolsOptions, sources: Sources): Promise<number> {
  if (options.export !== undefined) {
    const target = options.export.trim() && folder.parse(options.export);
    if (!target) throw new Error('--export needs a folder.');
    exportSchemas(target, options.force);
    return 0;
  }
  const named = read(SETTINGS.schemaDir, sources.flags.schemaDir, sources.env)?.value;
  const settings = readAccessSettings(sources);
  const source = named ?? (await servedFolder(settings)) ?? shippedSchemaDir();
  const listing = new ToolCatalog(source, settings.home).read();
  const descriptors = listing.tools.map(({ descriptor }) => descriptor);
  if (options.json) console.log(JSON.stringify(descriptors.map(withPortableSchema), null, 2));
  else if (options.types) console.log(declarations(descriptors));
  else {
    const width = Math.max(0, ...descriptors.map(({ name }) => name.length));
    for (const { name, description = '' } of descriptors) {
      const [summary = ''] = description.split(/(?<=\.)\s+(?=\p{Lu})|\n/u);
      console.log(`${name.padEnd(width)}  ${withoutControlCodes(summary)}`);
    }
    console.log(`\n${descriptors.length} in ${source}`);
  }
  for (const { file, cause } of listing.problems)
    console.error(withoutControlCodes(`Skipped ${file}: ${cause}`));
  return descriptors.length > 0 ? 0 : 1;
}

async function servedFolder(settings: AccessSettings): Promise<string | undefined> {
  const port = choosePort(settings);
  if (port === undefined || (await findPortOwner(port)) !== 'bridge') return undefined;
  return (await readHealth({ port, token: knownToken(settings) }))?.schemaDir;
}

/**
 * Copies the shipped files, not the served ones, so that an export can also update the folder that is being
 * served.
 */
function exportSchemas(target: string, force: true | undefined): void {
  const source = shippedSchemaDir();
  const files = readdirSync(source)
    .filter((name) => name.endsWith('.json'))
    .map((name) => ({ name, path: join(target, name), content: readFileSync(join(source, name)) }));
  try {
    const edited = files.filter(
      ({ path, content }) => existsSync(path) && !readFileSync(path).equals(content),
    );
    if (edited.length > 0 && !force) {
      const names = edited.map(({ name }) => name).join(', ');
      throw new Error(`it has another version of ${names}. Nothing was copied; --force overwrites`);
    }
    mkdirSync(target, { recursive: true });
    for (const { path, content } of files) replaceFile(path, content, { mode: 0o666 });
  } catch (error) {
    throw diskError(`export to ${target}`, error);
  }
  console.log(
    `Copied ${files.length} schemas to ${target}. To serve them, set MCP_SCHEMA_DIR to that folder.`,
  );
}
