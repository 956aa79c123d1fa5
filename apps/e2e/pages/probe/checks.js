const PATIENCE_MS = 30_000;

/** A check whose working outcome is known. */
export const gives = (expected, run) => ({ expected, run });

/** A check whose outcome depends on the machine. It can only be compared between tabs. */
export const reads = (run) => ({ run });

/** Runs the checks at once. One that hangs or throws has that as its outcome, so that the test can name it. */
export async function runAll(checks) {
  const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, 'failed: never ended'));
  const entries = Object.entries(checks).map(async ([name, { expected, run }]) => {
    const attempt = Promise.try(run).catch((error) => `failed: ${error}`);
    return [name, { expected, outcome: await Promise.race([attempt, timeout]) }];
  });
  return Object.fromEntries(await Promise.all(entries));
}

/** Puts the name of the place where they ran before the names of results. */
export function within(place, results) {
  return Object.fromEntries(Object.entries(results).map(([name, result]) => [`${place} > ${name}`, result]));
}

export function next(target, type) {
  return new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
}

export async function nextMessage(target) {
  const message = next(target, 'message');
  target.start?.();
  return (await message).data;
}

export const textOf = async (...request) => (await fetch(...request)).text();

export const unique = () => crypto.randomUUID();

/** The server's address under its other name, which is another site. */
export function otherSite(path) {
  const url = new URL(path, location.href);
  url.hostname = url.hostname === 'localhost' ? '127.0.0.1' : 'localhost';
  return url.href;
}

/** Resolves to the text that is given to `/signal` for the key, before or after this call. */
export const signalled = (key) => textOf(`/await?key=${key}`);

export const report = (results) => fetch('/report', { method: 'POST', body: JSON.stringify(results) });
