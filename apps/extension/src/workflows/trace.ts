import { refsIn } from '../acting/target-syntax.js';
import type { Preference } from '../page/targets/query.js';
import { HIDDEN } from '../secrets/masking.js';
import type { Handle, Page } from '../tabs/page.js';
import { type Lasting, lastingTarget } from './naming.js';
import { type Input, mapInput } from './placeholders.js';

export interface Secret {
  /** The field or parameter that held it. */
  label: string;
  value: string;
}

/** What one call learns on its way that a repeat of it will need. */
export class Trace {
  readonly #targets = new Map<string, Lasting | undefined>();
  readonly #secrets: Secret[];
  #pressedSecret = false;

  constructor(known: Secret[] = []) {
    this.#secrets = [...known];
  }

  /** Names the element behind a ref while it is still there. The call goes on even if that fails. */
  async found(page: Page, ref: string, handle: Handle, prefer?: Preference): Promise<void> {
    if (this.#targets.has(ref)) return;
    this.#targets.set(ref, await lastingTarget(page, handle, prefer).catch(() => undefined));
  }

  /** What names the element behind a ref, unless only its position does. */
  nameFor(ref: string): string | undefined {
    const lasting = this.#targets.get(ref);
    return lasting?.byPosition ? undefined : lasting?.target;
  }

  typed(field: { title: string; secret: boolean; multiline?: boolean }, value: unknown): void {
    if (typeof value !== 'string' || value === '') return;
    // After a tab the keys go to another field, which may be the password's.
    if (field.secret || (!field.multiline && /\t./.test(value)))
      this.#secrets.push({ label: /"(.*?)"/.exec(field.title)?.[1] ?? '', value });
  }

  /** A key of the call put a character into a secret field. */
  pressedSecret(): void {
    this.#pressedSecret = true;
  }

  /** The call as a step: without its tab's id, and with names for its refs. `flaw` says why it cannot be repeated. */
  step(tool: string, { tabId: _, ...given }: Input) {
    let flaw: string | undefined;
    let byPosition = false;
    const input = mapInput(tool, given, (value, slot) => {
      if (slot !== 'target' || typeof value !== 'string' || !value.trim() || refsIn([value]).length === 0)
        return undefined;
      const lasting = this.#targets.get(value);
      if (!lasting) flaw = `no name finds ${value} alone`;
      byPosition ||= !!lasting?.byPosition;
      return lasting?.target;
    });
    if ('cursor' in input) flaw = 'a cursor does not last';
    if (['coordinate', 'region'].some((key) => key in input)) flaw = 'coordinates do not last';
    if (this.#pressedSecret) {
      flaw = 'its key is part of a secret, which browser_type takes as a parameter';
      input['key' in input ? 'key' : 'text'] = HIDDEN;
    }
    return { name: tool, input, secrets: this.#secrets, flaw, byPosition };
  }
}
