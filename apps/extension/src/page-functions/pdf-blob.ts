/** Returns the PDF behind a `blob:` URL as base64, or undefined if it is no PDF, is too large or has been revoked. */
export async function readPdfBlob(url: string, maxBytes: number): Promise<string | undefined> {
  const response = await fetch(url).catch(() => undefined);
  if (response?.headers.get('content-type') !== 'application/pdf') return undefined;
  const blob = await response.blob();
  if (blob.size > maxBytes) return undefined;
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(blob);
  });
  return String(reader.result).split(',')[1];
}
