import { quote, refMark, shorten, tidy } from '../shared/text.js';
import { visibleText } from './content/visible-text.js';
import { closest } from './dom/flat-tree.js';
import { isNativeField, Visibility } from './dom/visibility.js';
import { ElementIds } from './element-ids.js';
import { PageError } from './page-error.js';
import { HoverCursors } from './semantics/clickable-styles.js';
import { Clickables, MAX_CLICKABLE_NAME } from './semantics/clickables.js';
import { hintFor } from './semantics/hints.js';
import { Names } from './semantics/names.js';
import { FIELD_ROLES, isControl, labelledControl, roleOf } from './semantics/roles.js';
import { SecretFields } from './semantics/secrets.js';
import { type StateOptions, statesOf } from './semantics/states.js';

/** What is known about a document for as long as it lives. */
export class PageMemory {
  readonly ids = new ElementIds();
  readonly secrets = new SecretFields();
  readonly listening = new WeakSet<Node>();
  readonly hoverCursors = new HoverCursors();
  /** The scoped targets that have found their element in one row. */
  readonly rowTargets = new Set<string>();

  element(id: number): Element {
    const found = this.ids.lookUp(id);
    if (found instanceof Element) return found;
    const cause = found === 'gone' ? 'is no longer on the page' : 'now shows another row of its list';
    throw new PageError('STALE_REF', `${refMark(id)} ${cause}. Read the page again, or target it by name.`);
  }
}

export interface Control {
  element: Element;
  role: string;
  name: string;
  /** What else shows the control's purpose when its name does not, such as the name of its icon. */
  hint: string;
}

/** A longer name is cut, and the outline has the text after the control. */
export const MAX_NAME = 600;

/** Roles that say more than `clickable` about an element that also takes clicks. */
const SPECIFIC_ROLES = new Set(['heading', 'img', 'row', 'cell', 'gridcell', 'columnheader', 'rowheader']);

/** A row of a tree grid has a level, and can be opened. */
function isTreeRow(element: Element, role: string): boolean {
  return role === 'row' && (element.ariaExpanded !== null || element.ariaLevel !== null);
}

/** Computes and caches the roles, names and visibility of elements. It is valid until the page changes. */
export class ElementCache {
  readonly names: Names;
  readonly #clickables: Clickables;
  readonly #visibility = new Visibility();

  /** @param idOf Gives the number that stands for an element's ref. */
  constructor(
    readonly memory: PageMemory,
    private readonly idOf = (element: Element) => memory.ids.idOf(element),
  ) {
    this.names = new Names(memory.secrets);
    this.#clickables = new Clickables(memory.listening, memory.hoverCursors);
  }

  isVisible(element: Element): boolean {
    return this.#visibility.has(element);
  }

  /** The element as a control, if a person could operate it. */
  control(element: Element, role = roleOf(element), style = getComputedStyle(element)): Control | undefined {
    if (isControl(element, role)) return this.#withHint(element, role, this.names.of(element));
    if (!isTreeRow(element, role) && !this.#clickables.has(element, style)) return undefined;
    const shownRole = SPECIFIC_ROLES.has(role)
      ? role
      : element.localName === 'canvas'
        ? 'canvas'
        : 'clickable';
    if (role === 'row') return { element, role, name: '', hint: '' };
    const { text, controls } = this.#clickables.summary(element);
    if (text.length > MAX_CLICKABLE_NAME)
      return { element, role: shownRole, name: element.ariaLabel ?? '', hint: '' };
    const content = controls ? tidy(text) : this.names.fromContent(element);
    return this.#withHint(
      element,
      shownRole,
      tidy(element.ariaLabel ?? '') || content || this.names.of(element),
    );
  }

  /** The control that a click on this node would operate. */
  controlAround(node: Node): Control | undefined {
    const element =
      closest(node, isControl) ?? labelledControl(node) ?? closest(node, (inner) => !!this.control(inner));
    return element ? this.control(element) : undefined;
  }

  /** `role "name" [ref]` */
  title({ element, role, name, hint }: Control): string {
    const title = `${role} ${quote(shorten(name, MAX_NAME))} [${refMark(this.idOf(element))}]`;
    return hint ? `${title} hint=${quote(hint)}` : title;
  }

  /** The title and the control's state, as the outline has it. */
  line(control: Control, options: Omit<StateOptions, 'secret'> = {}): string {
    const secret = this.memory.secrets.has(control.element);
    const title = control.role === 'combobox' && !isNativeField(control.element) ? control.hint : undefined;
    return [
      this.title(control),
      ...statesOf(control.element, control.role, { ...options, secret, title }),
    ].join(' ');
  }

  /** Describes any element for a message, with a ref. */
  describe(element: Element): string {
    const control = this.control(element);
    if (control) return this.title({ ...control, name: shorten(control.name, 80) });
    const role = roleOf(element);
    const shown = () => tidy(visibleText(element, this.memory.secrets, { enough: 80 }));
    const name = shorten((role && this.names.of(element)) || shown(), 80);
    return this.title({ element, role: role || (name ? 'text' : element.localName), name, hint: '' });
  }

  /** The title of a list or a pane, which its content does not name. */
  containerTitle(element: Element, defaultRole: string): string {
    const name = shorten(this.names.of(element), 80);
    return this.title({ element, role: roleOf(element) || defaultRole, name, hint: '' });
  }

  #withHint(element: Element, role: string, name: string): Control {
    return { element, role, name, hint: hintFor(element, name, FIELD_ROLES.has(role), this.names) };
  }
}
