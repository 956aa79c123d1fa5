import { OPS, type PageViewport, type PDFPageProxy, Util } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { type Line, layOut, type Piece } from '../shared/pdf-layout.js';
import type { PdfAnswers, PdfQuestion } from '../shared/pdf-messages.js';

/** The parts of pdf.js's untyped annotations that are read here. */
interface Annotation {
  rect: [number, number, number, number];
  hidden?: boolean;
  password?: boolean;
  checkBox?: boolean;
  radioButton?: boolean;
  fieldValue?: string | string[] | null;
  exportValue?: string;
  buttonValue?: string;
  options?: { exportValue: string; displayValue: string }[];
  /** What a free-text comment shows. */
  textContent?: string[];
  url?: string;
}

const IMAGES = [OPS.paintImageXObject, OPS.paintImageMaskXObject, OPS.paintInlineImageXObject];
const FIELD_FONT_SIZE = 10;

export async function textOf(page: PDFPageProxy): Promise<PdfAnswers['text']> {
  const lines = await linesOf(page, page.getViewport({ scale: 1 }));
  const annotations: Annotation[] = await page.getAnnotations();
  return {
    lines: lines.map(({ text }) => text),
    links: [...new Set(annotations.flatMap(({ url }) => url ?? []))],
    isScan: lines.length === 0 && (await page.getOperatorList()).fnArray.some((op) => IMAGES.includes(op)),
  };
}

export async function pictureOf(
  page: PDFPageProxy,
  { maxSide, maxPixels }: Extract<PdfQuestion, { kind: 'picture' }>,
): Promise<PdfAnswers['picture']> {
  const { width, height } = page.getViewport({ scale: 1 });
  const scale = Math.min(maxSide / Math.max(width, height), Math.sqrt(maxPixels / (width * height)));
  const viewport = page.getViewport({ scale });
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(viewport.width, 1);
  canvas.height = Math.max(viewport.height, 1);
  await page.render({ canvas, viewport }).promise;
  // `toBlob` waits for an idle frame, which an offscreen document does not have.
  const image = await (await fetch(canvas.toDataURL())).blob();
  return { image, lines: await linesOf(page, viewport) };
}

async function linesOf(page: PDFPageProxy, viewport: PageViewport): Promise<Line[]> {
  const { items, styles } = await page.getTextContent();
  const annotations: Annotation[] = await page.getAnnotations();
  const drawn = items.flatMap((item) => {
    if (!('str' in item)) return [];
    const [a, b, c, d, x, y] = item.transform;
    // Vertical writing runs down the page although its letters stand upright.
    return styles[item.fontName]?.vertical
      ? pieceOf(item.str, [-c, -d, a, b, x - a / 2, y - b / 2], item.height, viewport)
      : pieceOf(item.str, item.transform, item.width, viewport);
  });
  const entered = annotations.map((annotation) => {
    const [left, bottom, right, top] = annotation.rect;
    const baseline = Math.max(top - 1.3 * FIELD_FONT_SIZE, bottom + 2);
    const transform = [FIELD_FONT_SIZE, 0, 0, FIELD_FONT_SIZE, left, baseline];
    const corners = [
      viewport.convertToViewportPoint(left, bottom),
      viewport.convertToViewportPoint(right, top),
    ];
    return { ...pieceOf(shownBy(annotation), transform, right - left, viewport), box: boxAround(corners) };
  });
  return layOut([...drawn, ...entered]);
}

/** The value of a form's field, or the text of a comment that is written on the page. */
function shownBy(annotation: Annotation): string {
  const { hidden, password, checkBox, radioButton, fieldValue, options, textContent } = annotation;
  if (hidden || password) return '';
  if (checkBox || radioButton)
    return fieldValue === (annotation.exportValue ?? annotation.buttonValue) ? '☑' : '☐';
  const label = (value: string) =>
    options?.find(({ exportValue }) => exportValue === value)?.displayValue ?? value;
  return fieldValue ? [fieldValue].flat().map(label).join(', ') : (textContent?.join(' ') ?? '');
}

function pieceOf(text: string, transform: number[], width: number, viewport: PageViewport): Piece {
  const [a = 1, b = 0, c = 0, d = 0, x = 0, y = 0]: number[] = Util.transform(viewport.transform, transform);
  const angle = Math.atan2(b, a);
  const turns = (Math.round(angle / (Math.PI / 2)) + 4) % 4;
  const [cos, sin] = [Math.cos((turns * Math.PI) / 2), Math.sin((turns * Math.PI) / 2)];
  const length = width * viewport.scale * viewport.userUnit;
  const left = x * cos + y * sin;
  const corners = [0, length].flatMap((along) =>
    [-0.3, 1].map((up) => [x + along * Math.cos(angle) + up * c, y + along * Math.sin(angle) + up * d]),
  );
  const size = Math.hypot(c, d) || 1;
  return {
    text,
    left,
    right: left + length,
    baseline: y * cos - x * sin,
    size,
    turns,
    box: boxAround(corners),
  };
}

function boxAround(corners: number[][]) {
  const [xs, ys] = [corners.map(([x = 0]) => x), corners.map(([, y = 0]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}
