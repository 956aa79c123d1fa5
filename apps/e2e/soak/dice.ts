import { createHash } from 'node:crypto';

/** Random choices that follow from a name, so that each client has a stream of its own. */
export class Dice {
  #throws = 0;

  constructor(private readonly name: string) {}

  below(limit: number): number {
    return (
      createHash('sha256')
        .update(`${this.name} ${this.#throws++}`)
        .digest()
        .readUInt32BE() % limit
    );
  }

  weighted<Item>(weights: [Item, number][]): Item {
    let left = this.below(weights.reduce((sum, [, weight]) => sum + weight, 0));
    for (const [item, weight] of weights) {
      left -= weight;
      if (left < 0) return item;
    }
    throw new Error('There is nothing to choose from.');
  }

  shuffled<Item>(items: Item[]): Item[] {
    return items
      .map((item) => ({ item, place: this.below(2 ** 32) }))
      .sort((a, b) => a.place - b.place)
      .map(({ item }) => item);
  }
}
