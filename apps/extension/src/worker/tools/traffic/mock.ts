import { ToolError } from '@nexus/protocol';
import type { ToolArgs } from '@nexus/protocol/tools';
import { parseUrl } from '../../../shared/addresses.js';
import { quote, shorten } from '../../../shared/text.js';
import type { Page } from '../../page/page.js';
import { takeEvents } from '../../page/report.js';
import type { Handler } from '../handler.js';
import { counted } from './digest.js';
import { type Answer, answerFrom } from './mock-responses.js';
import { approveScope, describeMock, type Mock, Mocks } from './mocks.js';
import { requestMatcher } from './pattern.js';

const MAX_MOCKS = 20;

export const browser_mock: Handler<'browser_mock'> = async (args, call, { tabs }) => {
  const { clear } = args;
  const pattern = args.pattern?.trim() || undefined;
  const answer = await checkedAnswer(args, pattern);
  const matches = requestMatcher(pattern);
  return tabs.use(call, 'act', async (page) => {
    await page.guard(page.tab.floods.catchUp('Network'));
    page.check();
    const { tab } = page;
    const mocks = tab.state(Mocks);
    const before = mocks.all;
    const others = before.filter((each) => pattern !== undefined && each.pattern !== pattern);
    let outcome = `has ${counted(before.length, 'mock')}`;
    if (clear) {
      if (pattern !== undefined && others.length === before.length)
        throw invalid(`Tab ${tab.id} has no mock with the pattern ${quote(shorten(pattern, 80))}.`);
      await page.guard(mocks.set(others));
      outcome = `cleared ${counted(before.length - others.length, 'mock')}`;
    } else if (pattern !== undefined) {
      if (others.length >= MAX_MOCKS) throw invalid(`A tab has at most ${MAX_MOCKS} mocks. Clear one first.`);
      const added = await newMock(page, pattern, answer, matches);
      await page.guard(mocks.set([added, ...others]));
      outcome = 'has the mock, for requests from now on: reload or repeat the action';
    }
    const uses = (pattern === undefined ? mocks.all : []).map(
      (each) => `${describeMock(each)}, used for ${counted(each.hits, 'request')}`,
    );
    return { tabId: tab.id, status: outcome, notes: takeEvents(page), body: uses.join('\n') };
  });
};

async function checkedAnswer(
  { status, body, headers, block, clear }: ToolArgs<'browser_mock'>,
  pattern: string | undefined,
): Promise<Answer | undefined> {
  const answers = [status, body, headers].some((part) => part !== undefined);
  const modes = [answers, block, clear].filter(Boolean).length;
  if (modes > 1) throw invalid('Give only one of: an answer (status, body, headers), block, clear.');
  if ((answers || block) && pattern === undefined)
    throw invalid('pattern is missing; * matches every request.');
  if (modes === 0 && pattern !== undefined)
    throw invalid('Give status, body or headers, or block, or clear.');
  return answers ? answerFrom(status, body, headers) : undefined;
}

async function newMock(
  page: Page,
  pattern: string,
  answer: Answer | undefined,
  matches: Mock['matches'],
): Promise<Mock> {
  const { secrets } = page.call;
  const location = answer?.headers.get('location');
  const redirect = location ? (parseUrl(location, page.tab.url)?.href ?? '') : '';
  if (redirect) page.call.gate.refuseForbidden(redirect, 'The address in the Location header');
  const scope = await approveScope(page, answer ? [pattern, redirect] : []);
  page.check();
  // Match the masked URL. Otherwise the hit count could reveal a secret letter by letter.
  return {
    pattern,
    answer,
    scope,
    hits: 0,
    matches: (method, url) => matches(method, secrets.maskData(url)),
  };
}

function invalid(message: string): ToolError {
  return new ToolError('INVALID_ARGUMENTS', message);
}
