import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export interface Application {
  name: string;
  /** The npm package that holds its translations, and their folder in it. */
  spec: string;
  folder: string;
  /** Matches the path of a translation in that folder, and captures its locale. */
  file: RegExp;
  /** The words were never changed to suit it. Whoever does that must hold out another application instead. */
  heldOut?: true;
}

export const APPLICATIONS: Application[] = [
  {
    name: 'Medusa',
    spec: '@medusajs/dashboard@2.21.2',
    folder: 'src/i18n/translations',
    file: /^(\w+)\.json$/,
  },
  { name: 'Payload', spec: '@payloadcms/translations@3.94.0', folder: 'dist/languages', file: /^(\w+)\.js$/ },
  {
    name: 'Strapi',
    spec: '@strapi/admin@5.54.0',
    folder: 'dist/admin/admin/src/translations',
    file: /^([\w-]+)\.json\.mjs$/,
  },
  { name: 'Decap', spec: 'decap-cms-locales@3.8.2', folder: 'dist/esm', file: /^(?!ua)(\w+)[/\\]index\.js$/ },
  {
    name: 'Vendure',
    spec: '@vendure/admin-ui@3.7.3',
    folder: 'static/i18n-messages',
    file: /^(\w+)\.json$/,
  },
  {
    name: 'Umbraco',
    spec: '@umbraco-cms/backoffice@18.3.2',
    folder: 'dist-cms/assets/lang',
    file: /^(?!en-)([\w-]+)\.js$/,
  },
  {
    name: 'Apostrophe',
    spec: 'apostrophe@4.32.2',
    folder: 'modules/@apostrophecms/i18n/i18n',
    file: /^([\w-]+)\.json$/,
    heldOut: true,
  },
  {
    name: 'Node-RED',
    spec: '@node-red/editor-client@5.0.7',
    folder: 'locales',
    file: /^([\w-]+)[/\\]editor\.json$/,
    heldOut: true,
  },
  {
    name: 'NocoBase',
    spec: '@nocobase/client@2.2.16',
    folder: 'lib/locale',
    file: /^([\w-]+)\.json$/,
    heldOut: true,
  },
];

export interface Translation {
  /** The primary subtag, such as "pt". */
  language: string;
  messages: Map<string, string>;
}

const CACHE = fileURLToPath(new URL('../../.cache/translations', import.meta.url));

export async function translationsOf(application: Application): Promise<Translation[]> {
  const folder = unpack(application);
  const translations: Translation[] = [];
  for (const path of readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()) {
    const language = application.file.exec(path)?.[1]?.match(/^[a-z]+/)?.[0];
    if (language) translations.push({ language, messages: new Map(flatten(await load(join(folder, path)))) });
  }
  return translations;
}

/** Fetches the package without its dependencies, unless it is there, and returns the folder of its translations. */
function unpack({ name, spec, folder }: Application): string {
  const cwd = join(CACHE, spec.replace('/', '+'));
  // This file also makes Node read the translations as modules.
  const done = join(cwd, 'package.json');
  if (!existsSync(done)) {
    console.error(`Fetching the translations of ${name}`);
    mkdirSync(cwd, { recursive: true });
    const archive = execSync(`npm pack ${spec} --silent`, { cwd, encoding: 'utf8' }).trim();
    execSync(`tar xzf ${archive} package/${folder}`, { cwd });
    writeFileSync(done, '{ "private": true, "type": "module" }');
  }
  return join(cwd, 'package', folder);
}

async function load(path: string): Promise<unknown> {
  if (path.endsWith('.json')) return JSON.parse(readFileSync(path, 'utf8'));
  const exported: Record<string, unknown> = await import(pathToFileURL(path).href);
  return exported.default ?? Object.entries(exported).find(([name]) => name.endsWith('Translations'))?.[1];
}

function flatten(value: unknown, key = ''): [string, string][] {
  if (typeof value === 'string') return [[key, value]];
  return Object.entries(value ?? {}).flatMap(([name, inner]) => flatten(inner, `${key}.${name}`));
}
