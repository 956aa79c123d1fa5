import { gives, next, nextMessage, otherSite, report, runAll, signalled, textOf } from './checks.js';
import { add } from './frames.js';

const [entry] = performance.getEntriesByType('navigation');
const at = (step, more = '') => `/journey.html?step=${step}${more}`;
const tell = async (checks) => report(await runAll(checks));
/** A tab in the background loads nothing ahead, whatever the page takes its visibility to be. */
const inFront = sessionStorage.position === 'in front';

async function loadAhead(kind, url) {
  if (inFront) {
    add('script', { type: 'speculationrules', text: JSON.stringify({ [kind]: [{ urls: [url] }] }) });
    await signalled(kind);
  }
  location.href = url;
}

/** Checks that need the top document to navigate. Each step ends by going to the next. */
const steps = {
  async start() {
    if (sessionStorage.left) return steps.returned(false);
    await tell({
      'history entries': gives('first', async () => {
        history.replaceState('first', '');
        history.pushState('second', '', '#second');
        history.back();
        return (await next(window, 'popstate')).state;
      }),
    });
    sessionStorage.left = true;
    await nextMessage(new Worker('data:text/javascript,onmessage = () => {}; postMessage(1)'));
    addEventListener('pagehide', () =>
      fetch('/signal?key=left', { method: 'POST', body: 'sent', keepalive: true }),
    );
    addEventListener('pageshow', ({ persisted }) => steps.returned(persisted));
    location.href = otherSite(at('away'));
  },
  away: () => history.back(),
  async returned(persisted) {
    await tell({
      'back/forward cache': gives(true, () => persisted || JSON.stringify(entry.notRestoredReasons)),
      'request while leaving': gives('sent', () => signalled('left')),
    });
    const action = `/redirect?status=307&to=${encodeURIComponent(at('posted', '&signal=posted'))}`;
    const form = add('form', { method: 'POST', action });
    form.innerHTML = '<input name="a" value="b">';
    form.submit();
  },
  async posted() {
    await tell({
      'redirected form': gives([1, 'a=b'], async () => [entry.redirectCount, await signalled('posted')]),
    });
    location.href = `${sessionStorage.scope}journey.html?step=served`;
  },
  async served() {
    await tell({ 'page from a service worker': gives('served', () => textOf('data')) });
    location.href = at('isolated', '&isolate');
  },
  async isolated() {
    await tell({
      'shared memory': gives('ok', async () => {
        const cells = new Int32Array(new SharedArrayBuffer(4));
        const woken = Atomics.waitAsync(cells, 0, 0).value;
        const code = 'onmessage = ({ data }) => Atomics.notify(data, 0)';
        new Worker(URL.createObjectURL(new Blob([code]))).postMessage(cells);
        return woken;
      }),
    });
    location.href = at('prefetching');
  },
  prefetching: () => loadAhead('prefetch', at('prefetched', '&signal=prefetch')),
  async prefetched() {
    if (inFront)
      await tell({ prefetching: gives(true, () => entry.deliveryType === 'navigational-prefetch') });
    await loadAhead('prerender', at('prerendered', '&signal=prerender'));
  },
  async prerendered() {
    if (document.prerendering) await next(document, 'prerenderingchange');
    const [{ activationStart }] = performance.getEntriesByType('navigation');
    if (inFront) await tell({ prerendering: gives(true, () => activationStart > 0) });
    await fetch('/signal?key=done');
  },
};

// Until the load has ended, a navigation would replace this entry of the history.
if (document.readyState !== 'complete') await next(window, 'pageshow');
setTimeout(steps[new URLSearchParams(location.search).get('step')]);
