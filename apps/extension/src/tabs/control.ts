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
