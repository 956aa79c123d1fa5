import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { usePilot } from '@nexus/testkit';
import { expect, test } from 'vitest';
import { controlsIn, wholeOutline } from './outline-reading.js';

const { ok, site, backDoor } = usePilot();

const CONTROL_ROLES = new Set(
  `button link textbox searchbox combobox spinbutton slider checkbox radio switch
   menuitem menuitemcheckbox menuitemradio option tab treeitem listbox`.split(/\s+/),
);
/** Chrome's own roles for native controls that ARIA has no role for. */
const ARIA_ROLES = new Map([
  ['DisclosureTriangle', 'button'],
  ['DisclosureTriangleGrouped', 'button'],
  ['ColorWell', 'textbox'],
  ['Date', 'textbox'],
  ['DateTime', 'textbox'],
  ['InputTime', 'textbox'],
]);
/** The outline has one control where Chrome also lists its options or the parts that it draws. */
const NATIVE_COMPOSITES = new Set(['SELECT', 'INPUT', 'VIDEO', 'AUDIO']);

const spell = (role: string, name: string) =>
  `${role} ${JSON.stringify(
    name
      .replace(/[\u00AD\u200B]/g, '')
      // Chrome has no marks for raised and lowered text.
      .replace(/[\^_]\{(.*?)\}/g, '$1')
      .replace(/\s+/g, ' ')
      .trim(),
  )}`;

async function chromeControls(url: string): Promise<string[]> {
  const page = await backDoor.attach(url);
  const { nodes } = await page.send('Accessibility.getFullAXTree', {});
  const dom = await page.send('DOM.getDocument', { depth: -1, pierce: true });
  await page.detach();

  const tags = new Map<number | undefined, string>();
  const elements = [dom.root];
  for (const { backendNodeId, nodeName, children = [], shadowRoots = [] } of elements) {
    tags.set(backendNodeId, nodeName);
    elements.push(...children, ...shadowRoots);
  }
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const controls: string[] = [];
  const reached = nodes.slice(0, 1);
  for (const { role, name, ignored, backendDOMNodeId, childIds = [] } of reached) {
    const tag = tags.get(backendDOMNodeId) ?? '';
    const ariaRole = ARIA_ROLES.get(role?.value) ?? role?.value.replace(/^doc-(noteref|backlink)$/, 'link');
    const holdsOptions = ariaRole === 'listbox' && tag !== 'SELECT';
    if (!ignored && CONTROL_ROLES.has(ariaRole) && !holdsOptions)
      controls.push(spell(ariaRole, name?.value ?? ''));
    if (!NATIVE_COMPOSITES.has(tag)) reached.push(...childIds.flatMap((id) => byId.get(id) ?? []));
  }
  return controls;
}

/** The controls in Chrome's tree that the outline lacks, or spells otherwise. */
async function compare(url: string): Promise<{ total: number; missed: string[] }> {
  await ok('browser_navigate', { url });
  const ours = controlsIn(await wholeOutline(ok)).map(({ role, name }) => spell(role, name));
  const chromes = await chromeControls(url);
  const missed = chromes.filter((control) => {
    const index = ours.indexOf(control);
    return index < 0 || ours.splice(index, 1).length === 0;
  });
  return { total: chromes.length, missed };
}

async function expectAgreement(label: string, url: string): Promise<void> {
  const { total, missed } = await compare(url);
  console.info(`${label}: ${total - missed.length} of ${total} controls agree`, missed);
  expect(total).toBeGreaterThan(0);
  expect(missed.length / total, missed.join('\n')).toBeLessThanOrEqual(0.02);
}

test('every way of naming a control gives the role and name that Chrome gives', async () => {
  const folder = site.folder(fileURLToPath(new URL('./fixtures', import.meta.url)));
  const { total, missed } = await compare(`${folder}naming.html`);
  expect(missed).toEqual([]);
  expect(total).toBeGreaterThan(80);
});

test.each(['react-form.jsx', 'shoelace.js', 'codemirror.js'])(
  'the controls of %s agree with Chrome’s accessibility tree',
  async (file) => expectAgreement(file, await site.app(new URL(`../pages/${file}`, import.meta.url))),
);

const savedPages = process.env.NEXUS_TEST_PAGES;
if (savedPages) {
  test.each(readdirSync(savedPages).filter((file) => /\.html$/i.test(file)))(
    'the controls of the saved page %s agree with Chrome’s accessibility tree',
    (file) => expectAgreement(file, site.folder(savedPages) + encodeURIComponent(file)),
    120_000,
  );
}
