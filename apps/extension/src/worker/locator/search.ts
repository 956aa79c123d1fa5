import { HIDDEN_RANK, type Preference, type Query } from '../../shared/query.js';
import type { Frame } from '../browser/frames.js';
import { ownersOf } from '../page/frame-elements.js';
import { type Handle, type Page, wholePage } from '../page/page.js';

export interface Found extends Handle {
  hidden: boolean;
}

/** Returns the best-ranked matches for a query, across all frames. */
export async function search(
  page: Page,
  query: Query,
  prefer?: Preference,
): Promise<{ found: Found[]; total: number }> {
  // Every frame has a body, but the one that is meant is the page's.
  const { subject, within } = query;
  const isPage = subject.kind === 'css' && /^(body|html)$/.test(subject.selector) && within === undefined;
  const answers = await page.askAll(isPage ? [page.top] : page.frames(), async (frame) => {
    let { best, total } = await wholePage(page).ask(frame, 'match', query, prefer);
    const around = total > 0 || query.within ? await ownerRanks(page, frame, query.within) : [];
    if (total === 0 && around.some(({ isScope }) => isScope))
      ({ best, total } = await wholePage(page).ask(frame, 'match', { subject: query.subject }, prefer));
    const penalty = Math.max(0, ...around.map((owner) => owner.penalty));
    const handles = best.map(({ id }) => page.handle(frame, id));
    return { handles, total, rank: (best[0]?.rank ?? Number.POSITIVE_INFINITY) + penalty };
  });
  const lowest = Math.min(...answers.map(({ value }) => value.rank));
  const best = answers.map(({ value }) => value).filter(({ rank }) => rank === lowest);
  return {
    found: best.flatMap(({ handles }) =>
      handles.map((handle) => ({ ...handle, hidden: lowest >= HIDDEN_RANK })),
    ),
    total: best.reduce((sum, { total }) => sum + total, 0),
  };
}

/** For each `<iframe>` around a frame, returns a penalty if it is hidden or covered, and whether `scope` names it. */
async function ownerRanks(page: Page, frame: Frame, scope: string | undefined) {
  const owners = await ownersOf(page, frame);
  return Promise.all(owners.map((owner) => page.ask(owner, 'frameRank', owner.id, scope)));
}
