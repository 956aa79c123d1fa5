import type { Preference, Query } from '../../shared/query.js';
import { formatTarget } from '../../shared/target-syntax.js';
import type { GeneratedSelector } from '../page/call.js';
import { ownerOf } from '../page/frame-elements.js';
import type { Handle, Page } from '../page/page.js';
import { search } from './search.js';

/** Generates a target that matches only this element, checked with the same search that a replay will use. */
export async function generateSelector(
  page: Page,
  handle: Handle,
  prefer?: Preference,
): Promise<GeneratedSelector | undefined> {
  const { alone, subjects, scopes, position } = await page.ask(handle, 'selectorsFor', handle.id, prefer);
  if (alone) {
    const others = page.frames().filter((frame) => frame !== handle.frame);
    const answers = await page.askAll(others, (frame) => page.ask(frame, 'match', alone, prefer));
    if (answers.every(({ value }) => value.total === 0))
      return { target: formatTarget(alone), byPosition: false };
  }
  const isUnique = async (query: Query) => {
    const { found, total } = await search(page, query, prefer);
    const [first] = found;
    // A search takes the first of several hidden matches, so being first is not enough: the match must be the only one.
    return total === 1 && first?.frame === handle.frame && first.id === handle.id;
  };
  for (const subject of subjects) {
    if (await isUnique({ subject })) return { target: formatTarget({ subject }), byPosition: false };
    for (const within of [...scopes, ...(await frameNames(page, handle))])
      if (await isUnique({ subject, within }))
        return { target: formatTarget({ subject, within }), byPosition: false };
  }
  const query: Query = { subject: { kind: 'css', selector: position } };
  return (await isUnique(query)) ? { target: formatTarget(query), byPosition: true } : undefined;
}

async function frameNames(page: Page, { frame }: Handle): Promise<string[]> {
  if (frame === page.top) return [];
  const owner = await ownerOf(page, frame);
  return page.ask(owner, 'frameLabels', owner.id);
}
