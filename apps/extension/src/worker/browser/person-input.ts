import { ToolError } from '@nexus/protocol';

export type Gesture = 'typed' | 'clicked' | 'navigated';

interface Sent {
  gesture: Gesture;
  from: number;
  /** Infinite until the page has handled the event. */
  to: number;
}

/** Allows for rounding, since two processes read the clock. */
const CLOCK_SLACK_MS = 5;
/** Input whose confirmation was lost may still be on its way. */
const UNCONFIRMED_MS = 2000;
/** A busy page reports an event long after it has handled it. */
const KEEP_MS = 30_000;
const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta'];

/** The person is using the tab, so the call sends no more input. */
export class Interrupted extends ToolError {
  /** @param progress A sentence that says how much of the input was sent. */
  constructor(
    private readonly tabId: number,
    private readonly gesture: Gesture,
    private readonly progress?: string,
  ) {
    const what = gesture === 'navigated' ? `took tab ${tabId} to another page` : `${gesture} in tab ${tabId}`;
    super('INTERRUPTED', `The person ${what}, so the input stopped.${progress ? ` ${progress}` : ''}`);
  }

  /** Returns a copy that says what was sent (`done`), unless this error already has a more exact description. */
  after(done: string): Interrupted {
    const progress = done ? `Before that: ${done}. The rest was not sent.` : 'None of it was sent.';
    return new Interrupted(this.tabId, this.gesture, this.progress ?? progress);
  }
}

/**
 * Distinguishes the person's keys and clicks from the agent's. A page cannot, because both are trusted events. So each
 * document reports every event, and one that matches no input that we sent is the person's.
 */
export class PersonInput {
  last: { gesture: Gesture; at: number } | undefined;
  /** Called when the agent presses a key or a mouse button. */
  onAgentPress = () => {};
  /** When the person first entered text in the current page. */
  draftSince: number | undefined;
  agentEventCount = 0;
  #unconfirmed = 0;
  #confirmedAt = 0;
  #sent: Sent[] = [];
  #call: AbortSignal | undefined;
  /** When the current call, or its batch, sent its first input. */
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

  /** Call before leaving the page. Throws once if the person has entered text there. */
  protectDraft(): void {
    if (this.draftSince === undefined) return;
    this.forgetDraft();
    throw new ToolError(
      'INTERRUPTED',
      `The person has written in tab ${this.tabId}, and leaving its page could lose that. Nothing was done. To leave it all the same, call again; browser_tabs with open gives you another tab.`,
    );
  }

  /** Call after a hand-over. The person's input during it was requested, so it must not interrupt later calls. */
  forget(): void {
    this.last = this.#call = this.#inputSince = this.draftSince = undefined;
  }

  /** Sends an input event and records it as the agent's. */
  sendAsAgent<Value>(event: object | undefined, send: () => Promise<Value>): Promise<Value> {
    const now = Date.now();
    const gesture = gestureOf(event);
    const sent = gesture && { gesture, from: now, to: Number.POSITIVE_INFINITY };
    if (sent) {
      this.onAgentPress();
      while ((this.#sent[0]?.to ?? now) < now - KEEP_MS) this.#sent.shift();
      this.#sent.push(sent);
    }
    this.agentEventCount++;
    this.#unconfirmed++;
    const confirm = (delay: number) => {
      this.#unconfirmed--;
      this.#confirmedAt = Math.max(this.#confirmedAt, Date.now() + delay);
      if (sent) sent.to = Date.now() + delay;
    };
    const sending = send();
    sending.then(
      // Chrome confirms a drag-and-drop `drop` event before the page has handled it.
      () => confirm(event && 'type' in event && event.type === 'drop' ? UNCONFIRMED_MS : 0),
      () => confirm(UNCONFIRMED_MS),
    );
    return sending;
  }

  /** Records that text was entered, whether by typing, pasting, dropping or dictating. */
  recordEdit(at: number): void {
    if (this.#unconfirmed > 0 || at <= this.#confirmedAt + CLOCK_SLACK_MS) return;
    this.draftSince ??= at;
    this.last = { gesture: 'typed', at };
    this.onPerson();
  }

  /** Records a gesture that the tab has reported. It is the person's unless it matches an event that we sent. */
  record(gesture: Gesture, at: number): void {
    const own = this.#sent.findIndex(
      (sent) =>
        sent.gesture === gesture && at >= sent.from - CLOCK_SLACK_MS && at <= sent.to + CLOCK_SLACK_MS,
    );
    if (own >= 0) return void this.#sent.splice(own, 1);
    this.last = { gesture, at };
    this.onPerson();
  }

  /** What the person has done since the current call sent its first input. */
  get interference(): Gesture | undefined {
    const since = this.#inputSince ?? Number.POSITIVE_INFINITY;
    return this.last && this.last.at >= since ? this.last.gesture : undefined;
  }

  /** Call before each input. Throws if the person has used the tab during this call. */
  throwIfInterrupted(): void {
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
 * Tracks who controls a tab. The agent takes control with a call that acts: the page's prompts are then hooked, and
 * other extensions' frames are kept out. The person gets control back when they use the tab or it is handed to them.
 */
export class Control {
  /** Called when the person has control and no call is running in the tab. */
  onPersonControl = () => {};
  /** A call is running in the tab. */
  busy = false;
  #heldByAgent = false;

  constructor(private readonly onChange: (heldByAgent: boolean) => void) {}

  get heldByAgent(): boolean {
    return this.#heldByAgent;
  }

  /** The agent does not have control, and no call is running, not even one that only reads. */
  get heldByPerson(): boolean {
    return !this.#heldByAgent && !this.busy;
  }

  beginCall(): void {
    this.busy = true;
  }

  endCall(): void {
    this.busy = false;
    if (this.heldByPerson) this.onPersonControl();
  }

  take(): void {
    if (this.#heldByAgent) return;
    this.#heldByAgent = true;
    this.onChange(true);
  }

  giveBack(): void {
    if (!this.#heldByAgent) return;
    this.#heldByAgent = false;
    this.onChange(false);
    if (this.heldByPerson) this.onPersonControl();
  }
}
