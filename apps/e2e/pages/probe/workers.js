import { gives, next, nextMessage, textOf, unique, within } from './checks.js';
import { framed } from './frames.js';

const blobOf = (code) => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));

async function activated(registration) {
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker.state !== 'activated') await next(worker, 'statechange');
  return worker;
}

/** Registers the service worker that answers for pages under the folder that it returns. */
export async function serveFolder() {
  const scope = `/served/${unique()}/`;
  const registration = await navigator.serviceWorker.register('/versioned-worker.js', { scope });
  await activated(registration);
  return { scope, registration };
}

async function askServiceWorker() {
  const options = { type: 'module', scope: '/checks/' };
  const worker = await activated(await navigator.serviceWorker.register('/worker.js', options));
  const { port1, port2 } = new MessageChannel();
  worker.postMessage('', [port2]);
  return nextMessage(port1);
}

/** Runs the checks that need no document in a worker of each kind. */
export async function inWorkers() {
  const [dedicated, shared, service] = await Promise.all([
    nextMessage(new Worker('/worker.js', { type: 'module' })),
    nextMessage(new SharedWorker('/worker.js', { type: 'module' }).port),
    askServiceWorker(),
  ]);
  return {
    ...within('worker', dedicated),
    ...within('shared worker', shared),
    ...within('service worker', service),
  };
}

export const workers = {
  'classic worker with importScripts': gives('imported', () =>
    nextMessage(new Worker(blobOf(`importScripts('${blobOf(`postMessage('imported')`)}')`))),
  ),
  'worker from a data address': gives(1, () =>
    nextMessage(new Worker('data:text/javascript,postMessage(1)')),
  ),
  'worker that is missing': gives('error', async () => (await next(new Worker('/missing.js'), 'error')).type),
  'worker that is ended at once': gives(2, () => {
    new Worker(blobOf('')).terminate();
    return nextMessage(new Worker(blobOf('postMessage(2)')));
  }),
  'audio worklet': gives(0.5, async () => {
    const context = new OfflineAudioContext(1, 128, 8000);
    await context.audioWorklet.addModule('/audio-worklet.js');
    new AudioWorkletNode(context, 'level').connect(context.destination);
    return (await context.startRendering()).getChannelData(0)[0];
  }),
  'paint worklet': gives('loaded', () =>
    CSS.paintWorklet.addModule('/paint-worklet.js').then(() => 'loaded'),
  ),
  'service worker answers a page and its requests': gives(['served', 'served', 'preloaded'], async () => {
    const { scope } = await serveFolder();
    const { contentWindow, contentDocument } = await framed({ src: `${scope}page` });
    const preloaded = await framed({ src: `${scope}preload` });
    const answer = await (await contentWindow.fetch(`${scope}data`)).text();
    return [contentDocument.body.textContent, answer, preloaded.contentDocument.body.textContent];
  }),
  'service worker update': gives(['activated', 'redundant'], async () => {
    const { registration } = await serveFolder();
    const old = registration.active;
    await registration.update();
    return [(await activated(registration)).state, old.state];
  }),
  'blob address': gives('inline', () => textOf(blobOf('inline'))),
};
