import { quote, shorten } from '../../../shared/text.js';
import { isShown, maskLogged } from '../../browser/traffic/bounded-log.js';
import { LEVELS, type Message } from '../../browser/traffic/console-log.js';
import type { Page } from '../../page/page.js';
import type { Handler } from '../handler.js';
import { briefAddress, counted, digest, droppedLines, type Row, trafficHeading } from './digest.js';
import { matcher, PATTERN_SYNTAX } from './pattern.js';

const MAX_TEXT = 800;

export const browser_console: Handler<'browser_console'> = (args, call, { tabs }) => {
  const { level = 'debug', pattern, clear, save } = args;
  const matches = matcher(pattern);
  return tabs.use(call, 'read', async (page) => {
    await page.guard(page.tab.floods.catchUp('Runtime', 'Log'));
    // The heading omits uncaught errors, since they are listed in full below.
    const heading = await trafficHeading(page, { errors: false });
    const log = page.tab.traffic.console;
    const all = log.messages.entries().filter(({ provenance }) => isShown(provenance, call.gate));
    const rows = all
      .filter((message) => LEVELS.indexOf(message.level) >= LEVELS.indexOf(level))
      .map(({ text, place, ...rest }) => ({
        ...rest,
        text: maskLogged(text, call.secrets),
        place: maskLogged(place, call.secrets),
      }))
      // Filter after masking. Otherwise a series of patterns could guess a secret letter by letter.
      .filter(({ text, place }) => matches(text) || matches(place))
      .map((message) => rowOf(page, message));
    const errors = counted(all.filter((message) => message.level === 'error').length, 'error');
    const matching = rows.length < all.length ? `; ${rows.length} matching` : '';
    const hint = pattern && rows.length === 0 && all.length > 0 ? `. ${PATTERN_SYNTAX}` : '';
    const summary = `# ${counted(all.length, 'message')}, ${errors}${matching}${clear ? '; now all cleared' : ''}${hint}`;
    const dropped = droppedLines(log.messages.dropped, 'errors');
    if (page.tab.floods.missedMessages)
      dropped.push('# the page logged thousands of messages a second, so some were not captured');
    const newest = all.at(-1)?.serial ?? 0;
    const lines = await digest(page, rows, save ? 'console' : undefined);
    if (clear) log.clear(newest);
    return { ...heading, body: [summary, ...dropped, ...lines].join('\n') };
  });
};

function rowOf(page: Page, { level, text, place, count }: Message): Row {
  const written = (shown: string, where: string) =>
    `${level}${count > 1 ? ` ×${count}` : ''} ${quote(shown)}${where && ` at ${where}`}`;
  const where = briefAddress(page, place, 200);
  const rest = text.length > MAX_TEXT ? ` (${text.length} characters; pass save for more)` : '';
  return {
    rank: LEVELS.indexOf(level),
    line: written(shorten(text, MAX_TEXT), where) + rest,
    full: written(text, where),
  };
}
