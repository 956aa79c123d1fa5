import { ToolError } from '@nexus/protocol';
import { tidy } from '../../../shared/text.js';
import { cutOut } from '../../page/canvas.js';
import type { Page } from '../../page/page.js';
import { Pdf } from '../../read/pdf/document.js';
import type { PdfPlace } from '../../read/pdf/target.js';
import { maskedParts } from '../../secrets/masked-parts.js';
import { ScreenshotOutput, type ShotOptions } from './output.js';

const COVER_COLOUR = '#888';

/** Draws one page of a PDF. A line with a secret in it is covered. */
export async function pdfPageShot(
  page: Page,
  { pdfFrame, first = 1, last = first }: PdfPlace,
  options: ShotOptions,
) {
  if (last !== first)
    throw new ToolError('INVALID_ARGUMENTS', `A screenshot shows one page, such as page=${first}.`);
  const pdf = await Pdf.open(page, pdfFrame);
  pdf.checkPage(first);
  const { image, lines } = await pdf.picture(page.call, first);
  const bitmap = await createImageBitmap(image);
  const canvas = cutOut(bitmap, { x: 0, y: 0, width: bitmap.width, height: bitmap.height }, 1);
  bitmap.close();

  const text = lines.map((line) => tidy(line.text)).join('\n');
  const secrets = [...maskedParts(text, page.call.secrets.maskText(text))].flatMap((part) =>
    part.split('\n'),
  );
  canvas.fillStyle = COVER_COLOUR;
  for (const line of lines) {
    if (!secrets.some((secret) => secret && tidy(line.text).includes(secret))) continue;
    for (const { x, y, width, height } of line.boxes) canvas.fillRect(x - 1, y - 1, width + 2, height + 2);
  }

  const output = new ScreenshotOutput(page, { ...options, isPdfPage: true });
  const others = pdf.pages > 1 ? `; target "${pdf.targetOf('N')}" shows another` : '';
  output.notes.push(`page ${first} of ${pdf.pages} of the PDF${others}`);
  await output.save(canvas);
  return output.result(await output.picture(canvas));
}
