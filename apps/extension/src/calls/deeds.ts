import type { Activity, Deed } from '../oversight/activity.js';
import { shorten } from '../page/text.js';
import { withoutTypedText } from '../secrets/typed-text.js';
import type { Request } from './call.js';

/** Lists a call in the panel, from its start to its outcome. */
export function beginDeed(
  activity: Activity,
  tool: string,
  { action, target, from, url, query, key }: Record<string, unknown>,
  { client, meta, secrets }: Request,
) {
  const shown = (text: string | undefined) => text && shorten(secrets.maskText(text), 200);
  const subject = [target, from, url, query, key && withoutTypedText(tool, { key }).key].find(isText);
  const amend = activity.begin({
    client: client.name,
    tool,
    action: isText(action) ? action : undefined,
    subject: shown(subject),
  });
  return {
    describe: (facts: Pick<Deed, 'subject'>) => amend({ subject: shown(facts.subject), site: meta.site }),
    locate: () => amend({ site: meta.site }),
    end: (outcome: string) => amend({ outcome, site: meta.site }),
  };
}

function isText(value: unknown): value is string {
  return typeof value === 'string';
}
