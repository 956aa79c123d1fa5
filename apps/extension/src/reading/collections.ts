import { ToolError } from '@nexus/protocol';
import { locate } from '../acting/targets.js';
import { frameIn } from '../tabs/frame-elements.js';
import type { Frame } from '../tabs/frames.js';
import type { Handle, Page } from '../tabs/page.js';
import { askVisible, silentNotes } from './visible-frames.js';
import { wholePage } from './whole-page.js';

const MAX_OTHERS = 3;

export interface Chosen {
  handle: Handle;
  title: string;
  notes: string[];
}

/** The table or list at a target, or else the page's main one, with a note on its rivals. */
export async function chooseCollection(page: Page, target: string | undefined): Promise<Chosen> {
  const within = async (where: Frame | Handle) => {
    const [frame, id] = 'frame' in where ? [where.frame, where.id] : [where, undefined];
    const found = await wholePage(page).ask(where, 'collections', id);
    return found.map((collection) => ({ ...collection, handle: page.handle(frame, collection.id) }));
  };
  const root = target === undefined ? undefined : await locate(page, target);
  const { answers, silent } = root
    ? { answers: [await within((await frameIn(page, root.frame, root.id)) ?? root)], silent: 0 }
    : await askVisible(page, within);
  const [best, ...rest] = answers.flat().sort((a, b) => b.score - a.score);
  if (!best) {
    throw new ToolError(
      'TARGET_NOT_FOUND',
      `There is no table, grid or repeated list ${root ? 'at that target' : 'on this page'}. browser_get_page_text reads other content.`,
    );
  }
  const others = rest
    .filter(({ score }) => score > best.score / 50)
    .slice(0, MAX_OTHERS)
    .map(({ title, size }) => `${title} (${size} rows)`);
  return {
    ...best,
    notes: [...(others.length > 0 ? [`other targets: ${others.join(', ')}`] : []), ...silentNotes(silent)],
  };
}
