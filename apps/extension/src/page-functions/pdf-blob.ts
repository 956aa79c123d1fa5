/**
 * Returns the PDF behind a `blob:` URL as base64, or undefined if it is no PDF, is too large or has been revoked.
 * The world keeps the latest blobs, because the viewer's arrival detaches the debugger, and the reply may be lost.
 */
export async function readPdfBlob(
  this: { nexusPdfBlobs?: Map<string, Promise<Blob | undefined>> },
  url: string,
  maxBytes: number,
  maxKept: number,
): Promise<string | undefined> {
  this.nexusPdfBlobs = this.nexusPdfBlobs instanceof Map ? this.nexusPdfBlobs : new Map();
  const kept = this.nexusPdfBlobs;
  if (!kept.has(url)) {
    const ifPdf = (response: Response) =>
      response.headers.get('content-type') === 'application/pdf' ? response.blob() : undefined;
    kept.set(
      url,
      fetch(url).then(ifPdf, () => undefined),
    );
  }
  for (const oldest of [...kept.keys()].slice(0, -maxKept)) kept.delete(oldest);
  const blob = await kept.get(url);
  if (!blob || blob.size > maxBytes) return undefined;
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(blob);
  });
  return String(reader.result).split(',')[1];
}
