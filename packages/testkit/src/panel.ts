import type { Protocol } from 'devtools-protocol';
import { type BackDoor, EXTENSION_ORIGIN, type Session } from './back-door.js';
import { until } from './until.js';

type Node = Protocol.Accessibility.AXNode;

const CONTROLS = ['button', 'radio', 'tab', 'textbox'];
const KEY_CODES = { Tab: 9, Enter: 13, ArrowLeft: 37, ArrowRight: 39 };

/**
 * Operates the side panel or the question window as a user does: it finds controls by name and sends real
 * input.
 */
export class Panel {
  private constructor(
    readonly page: Session,
    private readonly targetId: string,
    private readonly backDoor: BackDoor,
  ) {}

  /** Opens the browser's real side panel. */
  static async open(backDoor: BackDoor): Promise<Panel> {
    // Opening takes a user's gesture in one of the extension's pages. This one runs no script.
    const opener = await backDoor.openExtensionPage('manifest.json');
    const windowId = await opener.evaluate('chrome.windows.getCurrent().then(({ id }) => id)');
    await opener.send('Runtime.evaluate', {
      expression: `chrome.sidePanel.open({ windowId: ${windowId} })`,
      userGesture: true,
      awaitPromise: true,
    });
    await opener.close();
    return Panel.opened(backDoor);
  }

  /** The side panel that something else has opened, once it is there. */
  static opened(backDoor: BackDoor, origin = EXTENSION_ORIGIN): Promise<Panel> {
    return Panel.#attach(backDoor, 'panel.html', origin);
  }

  /** The window that shows questions while no panel is open. Once it is there, it is brought to the front. */
  static async questionWindow(backDoor: BackDoor): Promise<Panel> {
    const page = await backDoor.attach(`${EXTENSION_ORIGIN}/questions.html`);
    await page.send('Page.bringToFront');
    await page.detach();
    return Panel.#attach(backDoor, 'questions.html');
  }

  static async #attach(backDoor: BackDoor, path: string, origin = EXTENSION_ORIGIN): Promise<Panel> {
    const page = await backDoor.attach(`${origin}/${path}`);
    const drawn = `document.querySelector('main') && innerWidth > 0`;
    // The first, empty document can vanish under an evaluation.
    await until(`${path} to be drawn`, () => page.evaluate(drawn).catch(() => false));
    const { targetInfo } = await page.send('Target.getTargetInfo', {});
    return new Panel(page, targetInfo.targetId, backDoor);
  }

  async text(): Promise<string> {
    return String(await this.page.evaluate('document.body.innerText'));
  }

  /** Waits until the page shows this text or, given false, no longer does. */
  async shows(wanted: string, shown = true): Promise<void> {
    await this.#until(
      `${shown ? '' : 'the end of '}"${wanted}"`,
      async () => (await this.text()).includes(wanted) === shown,
    );
  }

  /**
   * Clicks the first control of that name, once it is there and enabled.
   * @param within Part of the name of the question or site row that holds it, such as its site.
   */
  async click(name: string, within?: string): Promise<void> {
    await this.#click(await this.#until(`"${name}"`, () => this.#find(name, within)));
  }

  /**
   * Clicks an answer until its question is gone. A question that has just moved on the screen ignores clicks.
   */
  async answer(name: string, within?: string): Promise<void> {
    const { backendDOMNodeId } = await this.#until(`"${name}"`, () => this.#find(name, within));
    const attempt = async () => {
      const { nodes } = await this.page.send('Accessibility.getFullAXTree', {});
      const button = nodes.find((node) => node.backendDOMNodeId === backendDOMNodeId);
      if (button && isEnabled(button)) await this.#click(button);
      return !button;
    };
    let taken = false;
    let underWay: Promise<unknown> | undefined;
    await this.#until(`"${name}" to be taken`, async () => {
      // Not awaited: the question window closes with its last question, and then never replies.
      underWay ??= attempt()
        .then((gone) => (taken = gone))
        .catch(() => {})
        .finally(() => (underWay = undefined));
      return taken || (await this.isClosed());
    });
  }

  /** Replaces the text of a field. */
  async fill(name: string, text: string): Promise<void> {
    await this.click(name);
    await this.page.evaluate('document.activeElement.select()');
    await this.page.send('Input.insertText', { text });
  }

  async press(key: keyof typeof KEY_CODES): Promise<void> {
    const event = { key, code: key, windowsVirtualKeyCode: KEY_CODES[key] };
    const text = key === 'Enter' ? '\r' : undefined;
    await this.page.send('Input.dispatchKeyEvent', { type: 'keyDown', ...event, text });
    await this.page.send('Input.dispatchKeyEvent', { type: 'keyUp', ...event });
  }

  async close(): Promise<void> {
    void this.page.evaluate('window.close()').catch(() => {});
    await until('the page to close', () => this.isClosed());
  }

  async isClosed(): Promise<boolean> {
    return (await this.backDoor.targets()).every(({ targetId }) => targetId !== this.targetId);
  }

  async #find(name: string, within: string | undefined): Promise<Node | undefined> {
    const { nodes } = await this.page.send('Accessibility.getFullAXTree', {});
    const byId = new Map(nodes.map((node) => [node.nodeId, node]));
    const below = (node: Node | undefined): Node[] =>
      node ? [node, ...(node.childIds ?? []).flatMap((id) => below(byId.get(id)))] : [];
    const scopes = within ? nodes.filter((node) => String(node.name?.value).includes(within)) : [nodes[0]];
    const control = scopes
      .flatMap(below)
      .find((node) => CONTROLS.includes(node.role?.value) && node.name?.value === name);
    return control && isEnabled(control) ? control : undefined;
  }

  async #click({ backendDOMNodeId: backendNodeId }: Node): Promise<void> {
    await this.page.send('DOM.scrollIntoViewIfNeeded', { backendNodeId });
    const { quads } = await this.page.send('DOM.getContentQuads', { backendNodeId });
    const [left = 0, top = 0, , , right = 0, bottom = 0] = quads[0] ?? [];
    const click = { x: (left + right) / 2, y: (top + bottom) / 2, button: 'left', clickCount: 1 } as const;
    await this.page.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...click });
    await this.page.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...click });
  }

  async #until<T>(what: string, probe: () => Promise<T>): Promise<NonNullable<T>> {
    try {
      return await until(what, probe);
    } catch (error) {
      throw new Error(`${error}\nThe panel shows:\n${await this.text().catch(String)}`);
    }
  }
}

function isEnabled({ properties = [] }: Node): boolean {
  return !properties.some(({ name, value }) => name === 'disabled' && value.value);
}
