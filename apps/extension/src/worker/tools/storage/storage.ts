import { ToolError } from '@nexus/protocol';
import type { ToolArgs } from '@nexus/protocol/tools';
import { parseUrl } from '../../../shared/addresses.js';
import { escapeRefs, quote, shorten, tidy } from '../../../shared/text.js';
import { maskLogged, truncateForLog } from '../../browser/traffic/bounded-log.js';
import type { Page } from '../../page/page.js';
import { pageReport, type ToolReport, takeEvents } from '../../page/report.js';
import { maskStoredValue } from '../../secrets/site-data.js';
import type { Handler } from '../handler.js';
import { counted } from '../traffic/digest.js';
import { type Area, cookies, type Item, webStorage } from './areas.js';

const AREAS = ['cookie', 'local', 'session'] as const;
const MAX_LISTED = 60;
const MAX_LISTED_VALUE = 60;
const MAX_VALUE = 8000;

type Args = ToolArgs<'browser_storage'>;

export const browser_storage: Handler<'browser_storage'> = (args, call, { tabs }) => {
  const { action, area, name, value } = checked(args);
  return tabs.use(call, action === 'list' || action === 'get' ? 'read' : 'act', async (page) => {
    page.checkLoaded();
    // The reply also carries the values of secret fields, which masking needs.
    const title = await page.ask(page.top, 'title');
    const url = parseUrl(page.tab.url);
    if (!url || !/^https?:$/.test(url.protocol))
      throw new ToolError('INVALID_ARGUMENTS', `Tab ${page.tab.id} shows no site. Navigate to one first.`);
    const open = (each: (typeof AREAS)[number]): Area =>
      each === 'cookie' ? cookies(page, url) : webStorage(page, each, url);
    if (action === 'set' && area) return set(page, url, open(area), name ?? '', value ?? '');
    if (action === 'clear' && area) return clear(page, url, open(area), name);
    const areas = (area ? [area] : AREAS).map(open);
    const lines = await (action === 'get' ? get(page, areas, name ?? '') : list(page, areas, name));
    return pageReport(page, title, lines.join('\n'));
  });
};

function checked(args: Args): Args {
  const needed = { list: [], get: ['name'], set: ['area', 'name', 'value'], clear: ['area'] } as const;
  const missing = needed[args.action].filter((key) => args[key] === undefined);
  if (missing.length > 0)
    throw new ToolError('INVALID_ARGUMENTS', `${args.action} needs ${missing.join(' and ')}.`);
  if (args.action !== 'set' && args.value !== undefined)
    throw new ToolError('INVALID_ARGUMENTS', 'Only set takes a value.');
  return args;
}

/** @param part Lists only the names that contain this. */
async function list(page: Page, areas: Area[], part = ''): Promise<string[]> {
  const sections = areas.map(async (area) => {
    const all = await area.items();
    const items = all
      .filter(({ name }) => nameOf(page, name).toLowerCase().includes(part.toLowerCase()))
      .sort((a, b) => a.name.localeCompare(b.name));
    const matching = items.length < all.length ? `; ${items.length} matching` : '';
    const rest =
      items.length > MAX_LISTED ? [`# ${items.length - MAX_LISTED} more; pass a part of a name as name`] : [];
    const lines = items.slice(0, MAX_LISTED).map((item) => lineOf(page, item, MAX_LISTED_VALUE));
    return [`# ${counted(all.length, area.noun)}${matching}`, ...lines, ...rest];
  });
  return (await Promise.all(sections)).flat();
}

async function get(page: Page, areas: Area[], name: string): Promise<string[]> {
  const sections = areas.map(async (area) =>
    (await named(page, area, name)).flatMap((item) => [`# ${area.noun}`, lineOf(page, item, MAX_VALUE)]),
  );
  const lines = (await Promise.all(sections)).flat();
  if (lines.length === 0) throw notFound(name);
  return lines;
}

async function set(page: Page, url: URL, area: Area, name: string, text: string): Promise<ToolReport> {
  const { item, apply } = await area.prepare(name, text);
  const { secrets, typed } = page.call;
  // HttpOnly alone does not count here, or a value such as "german" would be masked in every page.
  if (item.value.length >= 6 && maskStoredValue({ name, value: item.value }, secrets) !== item.value) {
    secrets.remember([{ name, value: item.value }]);
    typed.secrets.push({ label: name, value: text });
  }
  await approve(page, url, `${area.noun} ${quote(shorten(name, 80))}`, [item]);
  await apply();
  const stored = (await area.items()).filter((each) => each.name === name && each.value === item.value);
  if (stored.length === 0)
    throw new ToolError(
      'NOT_ACTIONABLE',
      `The ${area.noun} was set, but is not there: it has expired, or the browser or the page has changed it.`,
    );
  return changed(
    page,
    `set the ${area.noun}`,
    stored.map((each) => lineOf(page, each, MAX_LISTED_VALUE)),
  );
}

async function clear(page: Page, url: URL, area: Area, name: string | undefined): Promise<ToolReport> {
  const items = await (name === undefined ? area.items() : named(page, area, name));
  if (items.length === 0 && name !== undefined) throw notFound(name);
  if (items.length === 0)
    return { tabId: page.tab.id, status: `has no ${area.noun}s`, notes: takeEvents(page) };
  const names = items.slice(0, 10).map((item) => quote(shorten(nameOf(page, item.name), 40)));
  const what = `${counted(items.length, area.noun)}: ${names.join(', ')}${items.length > names.length ? ', …' : ''}`;
  await approve(page, url, what, items);
  await area.remove(items);
  const left = await (name === undefined ? area.items() : named(page, area, name));
  return changed(
    page,
    `removed ${what}`,
    left.length > 0 ? [`# the site has stored ${left.length} again meanwhile`] : [],
  );
}

async function approve(page: Page, url: URL, what: string, items: Item[]): Promise<void> {
  const domains = [...new Set(items.flatMap(({ sharedWith }) => sharedWith ?? []))];
  for (const domain of domains)
    page.call.gate.refuseForbidden(`${url.protocol}//${domain}/`, 'The domain that shares this cookie');
  const subject = domains.length > 0 ? `${what} (all of ${domains.join(', ')})` : what;
  await page.confirm({ kind: 'changeStorage', subject });
  page.check();
  if (parseUrl(page.tab.url)?.origin !== url.origin)
    throw new ToolError('INTERRUPTED', 'The tab has gone to another site, so nothing was changed.');
}

function changed(page: Page, summary: string, lines: string[]): ToolReport {
  const notes = ['the page may need a reload to notice', ...takeEvents(page)];
  return { tabId: page.tab.id, summary, notes, body: lines.join('\n') };
}

/** Compares the masked name. Otherwise a series of calls could test guesses at a secret. */
async function named(page: Page, area: Area, name: string): Promise<Item[]> {
  return (await area.items()).filter((item) => nameOf(page, item.name) === name);
}

/** An empty `name` counts as left out, so `clear` would take it for the whole area. */
function nameOf(page: Page, name: string): string {
  return page.call.secrets.maskData(name) || '(no name)';
}

function lineOf(page: Page, item: Item, max: number): string {
  // Masking a value of megabytes would take long, so only somewhat more than can be shown is masked.
  const start = truncateForLog(item.value, max + 2000);
  const masked = maskLogged(start, {
    maskData: (value) => maskStoredValue({ ...item, value }, page.call.secrets),
  });
  const size = item.value.length > max ? [`${item.value.length} characters`] : [];
  const flags = [...item.flags, ...size].map((flag) => escapeRefs(tidy(flag)));
  return [`${quote(shorten(nameOf(page, item.name), 200))} = ${quote(shorten(masked, max))}`, ...flags].join(
    '; ',
  );
}

function notFound(name: string): ToolError {
  return new ToolError(
    'TARGET_NOT_FOUND',
    `The site has stored nothing there under the name ${quote(shorten(name, 80))}. The action list shows the names.`,
  );
}
