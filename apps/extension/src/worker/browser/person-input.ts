import { ToolError } from '@nexus/protocol';

export type Gesture = 'typed' | 'clicked' | 'navigated';

interface Sent {
  gesture: Gesture;
  from: number;
  /** Open until the page has handled it. */
  to: number;
}

/** Two processes read the clock, each rounding it. */
const CLOCK_SLACK_MS = 5;
/** Input whose confirmation was lost may still be on its way. */
const UNCONFIRMED_MS = 2000;
/** A busy page reports an event long after it has handled it. */
const KEEP_MS = 30_000;
const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta'];

/** The person is using the tab, so the call sends no more input. */
export class Interrupted extends ToolError {
  /** @param progress How far the input had got, as a sentence. */
  constructor(
    private readonly tabId: number,
    private readonly gesture: Gesture,
    private readonly progress?: string,
  ) {
    const what = gesture === 'navigated' ? `took tab ${tabId} to another page` : `${gesture} in tab ${tabId}`;
    super('INTERRUPTED', `The person ${what}, so the input stopped.${progress ? ` ${progress}` : ''}`);
  }

  /** The same, with its progress, unless that is known more exactly. @param done What was sent, in a few words. */
  after(done: string): Interrupted {
    const progress = done ? `Before that: ${done}. The rest was not sent.` : 'None of it was sent.';
    return new Interrupted(this.tabId, this.gesture, this.progress ?? progress);
  }
}

/**
 * Tells the person's keys and clicks in a tab from the agent's. A page cannot: both are trusted events. So its
 * documents report each one, and what no input of ours accounts for is the person's.
 */
export class PersonInput {
  last: { gesture: Gesture; at: number } | undefined;
  /** Hears that the agent presses a key or a button. */
  onOwn = () => {};
  /** When the person first wrote in the present page. */
  draftSince: number | undefined;
  /** Counts the agent's events. */
  ownEvents = 0;
  #unconfirmed = 0;
  #confirmedAt = 0;
  #sent: Sent[] = [];
  #call: AbortSignal | undefined;
  /** When the present call, or the batch that it is a step of, began its input. */
  #inputSince: number | undefined;

  constructor(
    private readonly tabId: number,
    private readonly onPerson: () => void,
  ) {}

  /** @param call The steps of a batch share one signal. */
  beginCall(call: AbortSignal): void {
    if (call === this.#call) return;
    this.#call = call;
    this.#inputSince = undefined;
  }

  forgetDraft(): void {
    this.draftSince = undefined;
  }

  /** Call before leaving the page. Throws once if the person has written there. */
  protectDraft(): void {
    if (this.draftSince === undefined) return;
    this.forgetDraft();
    throw new ToolError(
      'INTERRUPTED',
      `The person has written in tab ${this.tabId}, and leaving its page could lose that. Nothing was done. To leave it all the same, call again; browser_tabs with open gives you another tab.`,
    );
  }

  /** What the person does in a hand-over was asked for, and interrupts nothing that follows. */
  forget(): void {
    this.last = this.#call = this.#inputSince = this.draftSince = undefined;
  }

  /** Sends an event, and counts it as the agent's own. */
  sendOwn<Value>(event: object | undefined, send: () => Promise<Value>): Promise<Value> {
    const now = Date.now();
    const gesture = gestureOf(event);
    const sent = gesture && { gesture, from: now, to: Number.POSITIVE_INFINITY };
    if (sent) {
      this.onOwn();
      while ((this.#sent[0]?.to ?? now) < now - KEEP_MS) this.#sent.shift();
      this.#sent.push(sent);
    }
    this.ownEvents++;
    this.#unconfirmed++;
    const confirm = (delay: number) => {
      this.#unconfirmed--;
      this.#confirmedAt = Math.max(this.#confirmedAt, Date.now() + delay);
      if (sent) sent.to = Date.now() + delay;
    };
    const sending = send();
    sending.then(
      // Chrome confirms a drop before the page has handled it.
      () => confirm(event && 'type' in event && event.type === 'drop' ? UNCONFIRMED_MS : 0),
      () => confirm(UNCONFIRMED_MS),
    );
    return sending;
  }

  /** Hears that text was entered at that time: by a key, but also by pasting, dropping or dictating. */
  hearEdit(at: number): void {
    if (this.#unconfirmed > 0 || at <= this.#confirmedAt + CLOCK_SLACK_MS) return;
    this.draftSince ??= at;
    this.last = { gesture: 'typed', at };
    this.onPerson();
  }

  /** Hears that a document handled an event at that time. */
  hear(gesture: Gesture, at: number): void {
    const own = this.#sent.findIndex(
      (sent) =>
        sent.gesture === gesture && at >= sent.from - CLOCK_SLACK_MS && at <= sent.to + CLOCK_SLACK_MS,
    );
    if (own >= 0) return void this.#sent.splice(own, 1);
    this.last = { gesture, at };
    this.onPerson();
  }

  /** What the person has done since the present call began its input. */
  get interference(): Gesture | undefined {
    const since = this.#inputSince ?? Number.POSITIVE_INFINITY;
    return this.last && this.last.at >= since ? this.last.gesture : undefined;
  }

  /** Call before each input. Throws once the person has joined in. */
  giveWay(): void {
    this.#inputSince ??= Date.now();
    if (this.interference) throw new Interrupted(this.tabId, this.interference);
  }
}

function gestureOf(event: object | undefined): Gesture | undefined {
  if (!event || !('type' in event)) return undefined;
  if (event.type === 'mousePressed') return 'clicked';
  const isDown = event.type === 'keyDown' || event.type === 'rawKeyDown';
  return isDown && 'key' in event && !MODIFIERS.includes(String(event.key)) ? 'typed' : undefined;
}

/**
 * Whose turn it is in a tab. From a call that acts, it is the agent's: the page's prompts are watched, and other
 * extensions' frames are kept out. It is the person's again once they use the tab or are handed it.
 */
export class Control {
  /** Hears that the person has the tab, and no call is at work in it. */
  onPersonsTurn = () => {};
  #agents = false;
  #busy = false;

  constructor(private readonly onChange: (agents: boolean) => void) {}

  get isAgents(): boolean {
    return this.#agents;
  }

  /** Not even a call that only reads is running. */
  get isPersons(): boolean {
    return !this.#agents && !this.#busy;
  }

  get busy(): boolean {
    return this.#busy;
  }

  beginCall(): void {
    this.#busy = true;
  }

  endCall(): void {
    this.#busy = false;
    if (this.isPersons) this.onPersonsTurn();
  }

  take(): void {
    if (this.#agents) return;
    this.#agents = true;
    this.onChange(true);
  }

  giveBack(): void {
    if (!this.#agents) return;
    this.#agents = false;
    this.onChange(false);
    if (this.isPersons) this.onPersonsTurn();
  }
}
