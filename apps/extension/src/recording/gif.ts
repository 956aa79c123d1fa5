import { applyPalette, GIFEncoder, quantize } from 'gifenc';

/** The disposal method that leaves a frame in place under the next. */
const KEEP = 1;

/** Writes frames of one size. Each holds only the pixels that changed, and spends its colours on those. */
export class Gif {
  readonly #encoder = GIFEncoder();
  #shown: Uint32Array | undefined;

  get size(): number {
    return this.#encoder.bytesView().length;
  }

  add({ data, width, height }: ImageData, delay: number): void {
    const pixels = new Uint32Array(data.buffer);
    const shown = this.#shown;
    const [places, values] = [new Uint32Array(pixels.length), new Uint32Array(pixels.length)];
    let count = 0;
    pixels.forEach((pixel, place) => {
      // The first pixel always counts, since a palette needs a colour.
      if (place > 0 && pixel === shown?.[place]) return;
      places[count] = place;
      values[count++] = pixel;
    });
    const changed = new Uint8Array(values.slice(0, count).buffer);
    const colours = quantize(changed, 255);
    const transparentIndex = colours.length;
    const indices = new Uint8Array(pixels.length).fill(transparentIndex);
    applyPalette(changed, colours).forEach((index, at) => {
      indices[places[at] ?? 0] = index;
    });
    const palette = [...colours, [0, 0, 0]];
    const options = { palette, delay, dispose: KEEP, transparent: !!shown, transparentIndex };
    this.#encoder.writeFrame(indices, width, height, options);
    this.#shown = pixels;
  }

  finish(): Uint8Array {
    this.#encoder.finish();
    return this.#encoder.bytesView();
  }
}
