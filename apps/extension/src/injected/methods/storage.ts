import { PageError } from '../page-error.js';

export type WebArea = 'local' | 'session';

/** Runs `use` on a storage of the origin that the call was approved for. */
function withStorage<Value>(area: WebArea, approved: string, use: (storage: Storage) => Value): Value {
  if (location.origin !== approved)
    throw new PageError('INTERRUPTED', 'The tab has gone to another site, so its storage was left alone.');
  try {
    return use(area === 'local' ? localStorage : sessionStorage);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    throw error.name === 'QuotaExceededError'
      ? new PageError('TOO_LARGE', `The site's ${area} storage has no room for that value. Nothing was set.`)
      : new PageError('NOT_ACTIONABLE', `The browser gives this page no ${area} storage.`);
  }
}

/** The local and session storage, which the isolated world shares with the page. */
export const storageMethods = {
  // An entry may have a name such as "getItem" or "length", so entries are not read as properties.
  storedItems: (area: WebArea, origin: string) =>
    withStorage(area, origin, (storage) =>
      Array.from({ length: storage.length }, (_, index) => {
        const name = storage.key(index) ?? '';
        return { name, value: storage.getItem(name) ?? '' };
      }),
    ),
  storeItem: (area: WebArea, origin: string, name: string, value: string) =>
    withStorage(area, origin, (storage) => storage.setItem(name, value)),
  removeItems: (area: WebArea, origin: string, names: string[]) =>
    withStorage(area, origin, (storage) => {
      for (const name of names) storage.removeItem(name);
    }),
};
