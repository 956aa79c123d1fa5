/**
 * Reads the file that this document was made from, for a PDF whose response the worker did not see. It returns undefined
 * unless the file is known to be the same one. `base64` is missing if the file is larger than `maxBytes`.
 */
export async function ownFile(maxBytes: number): Promise<{ base64?: string } | undefined> {
  // The content behind a `blob:` or `data:` URL never changes.
  const isFixed = /^(blob|data):$/.test(location.protocol);
  const modified = lastModified();
  // Without a date to compare, no request is sent: it could repeat an order, or get another file.
  const options: RequestInit = isFixed
    ? {}
    : {
        mode: 'same-origin',
        redirect: 'error',
        cache: modified === undefined ? 'only-if-cached' : 'force-cache',
      };
  const response = await fetch(location.href, options).catch(() => undefined);
  if (!response?.ok) return undefined;
  const { headers } = response;
  const isSame =
    isFixed ||
    (/pdf/i.test(headers.get('content-type') ?? '') &&
      (modified === undefined
        ? Date.parse(headers.get('date') ?? '') <= loadedAt()
        : Date.parse(headers.get('last-modified') ?? '') === modified));
  if (!isSame || Number(headers.get('content-length')) > maxBytes) {
    void response.body?.cancel();
    return isSame ? {} : undefined;
  }
  const blob = await response.blob().catch(() => undefined);
  if (!blob) return undefined;
  return blob.size > maxBytes ? {} : { base64: await base64Of(blob) };
}

/** A file dated this close to its request was probably made for that request. */
const MADE_ON_REQUEST_MS = 5000;

/** The response's `Last-Modified`. Without that header, `document.lastModified` is the present time. */
function lastModified(): number | undefined {
  const time = Date.parse(document.lastModified);
  return time < performance.timeOrigin - MADE_ON_REQUEST_MS ? time : undefined;
}

function loadedAt(): number {
  const [entry] = performance.getEntriesByType('navigation');
  return performance.timeOrigin + (entry instanceof PerformanceNavigationTiming ? entry.responseStart : 0);
}

function base64Of(blob: Blob): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,/, ''));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
