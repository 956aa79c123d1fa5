import { isImageObject } from '../dom/embedded.js';
import { closest } from '../dom/flat-tree.js';

const words = (list: string) => new Set(list.split(' '));

/** Roles that take a value. */
export const FIELD_ROLES = words(
  'textbox searchbox combobox listbox spinbutton slider checkbox radio switch menuitemcheckbox menuitemradio',
);

/** Roles that a person operates. An ARIA listbox is only the frame around its options. */
const CONTROL_ROLES = new Set([...FIELD_ROLES, ...words('button link menuitem option tab treeitem')]);

export const NAMED_BY_CONTENT = words(
  'button link menuitem menuitemcheckbox menuitemradio option tab treeitem checkbox radio switch heading cell gridcell columnheader rowheader tooltip',
);

/** Roles that get a line of their own, with their content below it. */
export const SECTION_ROLES = words(
  'form dialog alertdialog alert navigation main search table grid treegrid listbox menu menubar tablist tree radiogroup',
);

/** Roles that get such a line only when they have a name. */
export const NAMED_SECTION_ROLES = words(
  'region group complementary toolbar list tabpanel article application',
);

export const CELL_ROLES = words('cell gridcell columnheader rowheader');

/** Containers that Chrome leaves out of an ancestor's name, so that a tree item is not named by its children. */
export const ROLES_OUTSIDE_NAMES = words(
  'group menu menubar tree treegrid grid listbox dialog navigation toolbar tabpanel article figure',
);

const KNOWN_ROLES = new Set([
  ...CONTROL_ROLES,
  ...NAMED_BY_CONTENT,
  ...SECTION_ROLES,
  ...NAMED_SECTION_ROLES,
  ...words('img row rowgroup listitem banner contentinfo status log progressbar meter separator figure'),
]);

const TAG_ROLES = new Map(
  Object.entries({
    article: 'article',
    aside: 'complementary',
    button: 'button',
    dialog: 'dialog',
    fieldset: 'group',
    figure: 'figure',
    form: 'form',
    h1: 'heading',
    h2: 'heading',
    h3: 'heading',
    h4: 'heading',
    h5: 'heading',
    h6: 'heading',
    img: 'img',
    li: 'listitem',
    main: 'main',
    meter: 'meter',
    nav: 'navigation',
    ol: 'list',
    option: 'option',
    progress: 'progressbar',
    search: 'search',
    section: 'region',
    summary: 'button',
    table: 'table',
    td: 'cell',
    textarea: 'textbox',
    th: 'columnheader',
    tr: 'row',
    ul: 'list',
  }),
);

const INPUT_ROLES = new Map(
  Object.entries({
    button: 'button',
    checkbox: 'checkbox',
    file: 'button',
    hidden: '',
    image: 'button',
    number: 'spinbutton',
    radio: 'radio',
    range: 'slider',
    reset: 'button',
    search: 'searchbox',
    submit: 'button',
  }),
);

/** The element's ARIA role, or '' when it has none that matters to an outline. */
export function roleOf(element: Element): string {
  const declared = element.getAttribute('role');
  if (declared) {
    for (const role of declared.toLowerCase().split(/\s+/)) {
      if (role === 'image') return 'img';
      if (/^doc-(noteref|backlink|biblioref|glossref)$/.test(role)) return 'link';
      if (KNOWN_ROLES.has(role)) return role;
      if (role === 'none' || role === 'presentation') {
        // Something focusable cannot give up its role.
        const native = nativeRole(element);
        return CONTROL_ROLES.has(native) ? native : '';
      }
    }
  }
  return nativeRole(element);
}

export function isControl(element: Element, role = roleOf(element)): boolean {
  return CONTROL_ROLES.has(role) && (role !== 'listbox' || element instanceof HTMLSelectElement);
}

/** The field of the label that the node is in. */
export function labelledControl(node: Node): HTMLElement | null {
  const label = closest(node, (element) => element instanceof HTMLLabelElement);
  return label instanceof HTMLLabelElement ? label.control : null;
}

export function isEditingHost(element: Element): element is HTMLElement {
  if (element.localName === 'body' && document.designMode === 'on') return true;
  return (
    element.hasAttribute('contenteditable') &&
    element instanceof HTMLElement &&
    element.isContentEditable &&
    !element.parentElement?.isContentEditable
  );
}

function nativeRole(element: Element): string {
  const tag = element.localName;
  if (tag === 'a' || tag === 'area') {
    return element.hasAttribute('href') || element.hasAttribute('xlink:href') ? 'link' : '';
  }
  if (element instanceof HTMLInputElement) {
    const role = INPUT_ROLES.get(element.type) ?? 'textbox';
    return element.list && role !== 'slider' && element.type !== 'color' ? 'combobox' : role;
  }
  if (element instanceof HTMLSelectElement)
    return element.multiple || element.size > 1 ? 'listbox' : 'combobox';
  if ((tag === 'object' || tag === 'embed') && isImageObject(element)) return 'img';
  return isEditingHost(element) ? 'textbox' : (TAG_ROLES.get(tag) ?? '');
}
