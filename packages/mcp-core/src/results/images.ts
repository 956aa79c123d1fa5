import { imageDimensionsFromData } from 'image-dimensions';

const MAX_SIDE_PX = 2000;
/** Of the 1 MB that a result may have. The rest is enough for the longest text, escaped. */
const MAX_BASE64_CHARS = 840_000;
/** Of the 25,000 tokens that a result may have. */
const MAX_IMAGE_TOKENS = 16_000;
/** Models scale a large image down, to about this many tokens. */
const MAX_TOKENS_PER_IMAGE = 1600;
const PIXELS_PER_TOKEN = 750;
/** Keeps a crowd of tiny images within the 100 that a model's API takes in one request. */
const MIN_TOKENS_PER_IMAGE = 400;
const ACCEPTED_TYPES = ['png', 'jpeg', 'gif', 'webp'];

const WHOLE_URL = /^\s*data:image\/[^,]{0,100};base64,([\w+/=\r\n-]*)$/i;
const URL_IN_TEXT = /data:image\/[^,:\s]{0,100};base64,[\w+/=%-]+/gi;

export interface ImageContent {
  type: 'image';
  data: string;
  mimeType: string;
}

/** Collects the images of one result, up to what clients accept. */
export class Images {
  readonly attached: ImageContent[] = [];
  #tokens = 0;
  #chars = 0;

  /** What the attached images cost a model. */
  get tokens(): number {
    return this.#tokens;
  }

  /** The text with a note in place of any image data. An image that is the whole text is attached. */
  lift(text: string): string {
    const base64 = WHOLE_URL.exec(text.trimEnd())?.[1];
    return base64 === undefined ? dropImageData(text) : this.#attach(base64);
  }

  #attach(base64: string): string {
    const size = `${Math.ceil(Buffer.byteLength(base64, 'base64') / 1024)} KB`;
    const leftOut = (why: string) => `[image left out, ${size}: ${why}]`;
    if (this.#chars + base64.length > MAX_BASE64_CHARS) return leftOut('past the limit of 1 MB for a result');

    const bytes = Buffer.from(base64, 'base64');
    // The bytes decide the type: a model's API rejects an image whose declared type is wrong.
    const header = imageDimensionsFromData(bytes);
    if (!header || !ACCEPTED_TYPES.includes(header.type) || header.width * header.height === 0) {
      return leftOut('not a valid PNG, JPEG, GIF or WebP');
    }
    const { width, height, type } = header;
    if (Math.max(width, height) > MAX_SIDE_PX) {
      return leftOut(`${width}x${height} px is past the limit of ${MAX_SIDE_PX} px a side`);
    }
    const tokens = Math.max(
      MIN_TOKENS_PER_IMAGE,
      Math.min(MAX_TOKENS_PER_IMAGE, (width * height) / PIXELS_PER_TOKEN),
    );
    if (this.#tokens + tokens > MAX_IMAGE_TOKENS) return leftOut('too many images for one result');

    this.#tokens += tokens;
    this.#chars += base64.length;
    this.attached.push({ type: 'image', data: bytes.toString('base64'), mimeType: `image/${type}` });
    return `[image #${this.attached.length} attached, ${size}]`;
  }
}

/** The text with a note in place of each base64 image URL in it. */
export function dropImageData(text: string): string {
  return text.replace(URL_IN_TEXT, '[image data left out]');
}
