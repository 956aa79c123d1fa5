/** Keeps the latest entries within a count and a size. A flood of ordinary ones does not push out the faults. */
export class BoundedLog<Entry extends { serial: number }> {
  /** Each entry's size, oldest first. */
  readonly #ordinary = new Map<Entry, number>();
  readonly #faults = new Map<Entry, number>();
  #size = 0;
  dropped = { all: 0, faults: 0 };

  constructor(
    private readonly limits: { count: number; size: number },
    private readonly onDrop: (entry: Entry) => void = () => {},
  ) {}

  /** Adds an entry, or notes that it has changed. */
  put(entry: Entry, size: number, isFault: boolean): void {
    this.#remove(entry);
    (isFault ? this.#faults : this.#ordinary).set(entry, size);
    this.#size += size;
    const { limits } = this;
    while (this.#ordinary.size + this.#faults.size > limits.count || this.#size > limits.size) {
      const fault = this.#faults.size > this.#ordinary.size;
      const [oldest] = (fault ? this.#faults : this.#ordinary).keys();
      if (!oldest) return;
      this.#remove(oldest);
      this.dropped.all++;
      if (fault) this.dropped.faults++;
      this.onDrop(oldest);
    }
  }

  entries(): Entry[] {
    return [...this.#ordinary.keys(), ...this.#faults.keys()].sort((a, b) => a.serial - b.serial);
  }

  /** Starts afresh, with only the entries that `stays` picks. */
  reset(stays: (entry: Entry) => boolean = () => false): void {
    for (const entry of this.entries()) {
      if (stays(entry)) continue;
      this.#remove(entry);
      this.onDrop(entry);
    }
    this.dropped = { all: 0, faults: 0 };
  }

  #remove(entry: Entry): void {
    this.#size -= this.#ordinary.get(entry) ?? this.#faults.get(entry) ?? 0;
    this.#ordinary.delete(entry);
    this.#faults.delete(entry);
  }
}
