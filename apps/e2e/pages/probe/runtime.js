import { gives, next, nextMessage, reads, unique } from './checks.js';

/** Counts how often logging an object runs the page's own code. */
function runsWhileLogging(make) {
  let runs = 0;
  console.debug(make(() => runs++));
  return runs;
}

/** These run in documents and in every kind of worker. */
export const runtime = {
  WebAssembly: gives(42, async () => {
    const { instance } = await WebAssembly.instantiateStreaming(fetch('/add.wasm'));
    return instance.exports.add(40, 2);
  }),
  'transform streams': gives('packed', () => {
    const packed = new Blob(['packed']).stream().pipeThrough(new CompressionStream('gzip'));
    return new Response(packed.pipeThrough(new DecompressionStream('gzip'))).text();
  }),
  'Web Crypto': gives(32, async () => (await crypto.subtle.digest('SHA-256', new Uint8Array(1))).byteLength),
  IndexedDB: gives('stored', async () => {
    const opening = indexedDB.open(unique());
    opening.onupgradeneeded = () => opening.result.createObjectStore('things').put('stored', 1);
    await next(opening, 'success');
    const reading = opening.result.transaction('things').objectStore('things').get(1);
    await next(reading, 'success');
    opening.result.close();
    return reading.result;
  }),
  'Cache Storage': gives('stored', async () => {
    const cache = await caches.open(unique());
    await cache.put('/thing', new Response('stored'));
    return (await cache.match('/thing')).text();
  }),
  'private file system': gives('stored', async () => {
    const file = await (await navigator.storage.getDirectory()).getFileHandle(unique(), { create: true });
    await new Blob(['stored']).stream().pipeTo(await file.createWritable());
    return (await file.getFile()).text();
  }),
  locks: gives(['held', 'free'], async () => {
    const name = unique();
    const state = () =>
      navigator.locks.request(name, { ifAvailable: true }, (lock) => (lock ? 'free' : 'held'));
    return [await navigator.locks.request(name, state), await navigator.locks.request(name, () => 'free')];
  }),
  BroadcastChannel: gives('heard', () => {
    const name = unique();
    const listener = new BroadcastChannel(name);
    new BroadcastChannel(name).postMessage('heard');
    return nextMessage(listener).finally(() => listener.close());
  }),
  timers: gives(['microtask', 'timeout', 'later'], async () => {
    const order = [];
    setTimeout(() => order.push('timeout'));
    queueMicrotask(() => order.push('microtask'));
    await new Promise((resolve) => setTimeout(resolve, 5));
    await scheduler.postTask(() => order.push('later'));
    return order;
  }),
  OffscreenCanvas: gives([255, 0, 0, 255], () => {
    const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
    context.fillStyle = 'red';
    context.fillRect(0, 0, 1, 1);
    return [...context.getImageData(0, 0, 1, 1).data];
  }),
  'debugger statement': gives('passed', new Function(`debugger; return 'passed'`)),
  'stack depth': gives(10, () => Error.stackTraceLimit),
  'logged getter': gives(0, () =>
    runsWhileLogging((get) => Object.defineProperty({}, 'id', { get, enumerable: true })),
  ),
  'logged error': reads(() =>
    runsWhileLogging((get) => Object.defineProperty(new Error(), 'stack', { get })),
  ),
  'logged proxy': gives(0, () =>
    runsWhileLogging((count) => Object.create(new Proxy({}, { ownKeys: () => [String(count())] }))),
  ),
  'logged stack hook': reads(() => {
    const runs = runsWhileLogging((count) => {
      Error.prepareStackTrace = count;
      return new Error();
    });
    Error.prepareStackTrace = undefined;
    return runs;
  }),
  'user agent': reads(() => [navigator.userAgent, navigator.userAgentData.mobile]),
  'browser brands': reads(() => navigator.userAgentData.brands),
  platform: reads(() => [navigator.platform, navigator.userAgentData.platform]),
  languages: reads(() => navigator.languages),
  'number format': reads(() => (1234.5).toLocaleString()),
  'time zone': reads(() => new Date(0).getTimezoneOffset()),
};
