import { gives, next, nextMessage, reads, signalled, textOf, unique } from './checks.js';
import { add, framed } from './frames.js';

const matches = (query) => matchMedia(query).matches;
/** A new frame has no size at first, so the first entry may not be the one. */
const observed = (Observer, target, test) =>
  new Promise((resolve) =>
    new Observer((entries) => entries.some(test) && resolve('observed')).observe(target),
  );

/** A hidden tab draws nothing and loads no media, so these would never end there. */
const shown = (expected, run) =>
  gives(document.hidden ? 'hidden' : expected, () => (document.hidden ? 'hidden' : run()));

export const documents = {
  localStorage: gives('heard', async () => {
    const { contentWindow } = await framed({ srcdoc: '' });
    const heard = next(contentWindow, 'storage');
    localStorage.setItem(unique(), 'heard');
    return (await heard).newValue;
  }),
  cookies: gives(true, async () => {
    const value = unique();
    await fetch(`/cookie?value=${value}`);
    const { headers } = await (await fetch('/echo')).json();
    return headers.cookie.includes(value) && (await cookieStore.get('probe')).value === value;
  }),
  'upload progress': gives(100_000, async () => {
    const request = new XMLHttpRequest();
    const sent = next(request.upload, 'load');
    request.open('POST', '/echo');
    request.send(new Uint8Array(100_000));
    return (await sent).loaded;
  }),
  'synchronous request': gives('inline', () => {
    const request = new XMLHttpRequest();
    request.open('GET', '/html?text=inline', false);
    request.send();
    return request.responseText;
  }),
  beacon: gives('beacon', () => {
    const key = unique();
    navigator.sendBeacon(`/signal?key=${key}`, 'beacon');
    return signalled(key);
  }),
  'preloaded response': gives('1', async () => {
    const href = `/count?key=${unique()}`;
    await next(add('link', { rel: 'preload', as: 'fetch', crossOrigin: 'anonymous', href }), 'load');
    return textOf(href);
  }),
  'resource timing': gives(['fetch', 'http/1.1', 200, true], async () => {
    const url = new URL(`/count?key=${unique()}`, location.href).href;
    const entry = new Promise((resolve) =>
      new PerformanceObserver((list) => list.getEntriesByName(url).forEach(resolve)).observe({
        type: 'resource',
      }),
    );
    await textOf(url);
    const { initiatorType, nextHopProtocol, responseStatus, transferSize } = await entry;
    return [initiatorType, nextHopProtocol, responseStatus, transferSize > 0];
  }),
  'dynamic import': gives('function', async () => typeof (await import('./checks.js?again')).gives),
  'error events': gives(['thrown', 'rejected'], async () => {
    const events = [next(window, 'error'), next(window, 'unhandledrejection')];
    add('script', { text: `Promise.reject('rejected'); throw 'thrown'` });
    return [(await events[0]).error, (await events[1]).reason];
  }),
  'WebRTC descriptions': gives('stable', async () => {
    const [caller, callee] = [new RTCPeerConnection(), new RTCPeerConnection()];
    // With no media and no channel, nothing is gathered and no socket is opened.
    await caller.setLocalDescription();
    await callee.setRemoteDescription(caller.localDescription);
    await callee.setLocalDescription();
    await caller.setRemoteDescription(callee.localDescription);
    const { signalingState } = caller;
    for (const peer of [caller, callee]) peer.close();
    return signalingState;
  }),
  // Without a timeout, even a plain tab may never call back in a cross-site frame.
  'idle callback': gives('number', async () => {
    const deadline = await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 500 }));
    return typeof deadline.timeRemaining();
  }),
  MessageChannel: gives('heard', () => {
    const { port1, port2 } = new MessageChannel();
    port1.postMessage('heard');
    return nextMessage(port2);
  }),
  MutationObserver: gives('attributes', async () => {
    const element = add('i');
    const record = new Promise((resolve) =>
      new MutationObserver(([first]) => resolve(first)).observe(element, { attributes: true }),
    );
    element.id = 'changed';
    return (await record).type;
  }),
  'decoded audio': gives(1, async () => {
    const bytes = await (await fetch('/sound.wav')).arrayBuffer();
    return (await new OfflineAudioContext(1, 1, 8000).decodeAudioData(bytes)).duration;
  }),
  'autoplay with sound': gives('NotAllowedError', () =>
    new Audio('/sound.wav').play().catch(({ name }) => name),
  ),
  'popup without a click': gives(null, () => open('about:blank')),
  permissions: reads(() =>
    Promise.all(
      ['notifications', 'camera', 'clipboard-read'].map(
        async (name) => (await navigator.permissions.query({ name })).state,
      ),
    ),
  ),
  'location permission': reads(
    async () => (await navigator.permissions.query({ name: 'geolocation' })).state,
  ),
  'refusals of functions that can prompt': gives(['TypeError', 'TypeError', 'TypeError'], () => {
    const calls = [
      () => navigator.mediaDevices.getUserMedia({}),
      () => navigator.geolocation.constructor.prototype.getCurrentPosition.call(navigator.geolocation),
      () => navigator.credentials.create({ publicKey: {} }),
    ];
    return Promise.all(calls.map((call) => Promise.try(call).catch(({ name }) => name)));
  }),
  webdriver: gives(false, () => navigator.webdriver),
  'colour scheme': reads(() => matches('(prefers-color-scheme: dark)')),
  'other preferences': reads(() => ['(prefers-reduced-motion)', '(forced-colors)', 'print'].map(matches)),
  touch: reads(() => [navigator.maxTouchPoints, matches('(pointer: coarse)'), matches('(hover)')]),
  screen: reads(() => [screen.width, screen.height, screen.orientation.type]),
  'pixel ratio': reads(() => devicePixelRatio),
  visibility: reads(() => document.visibilityState),
  'drawing: animation frames': shown(true, async () => {
    const frame = () => new Promise(requestAnimationFrame);
    const first = await frame();
    // Two frames in a row can have the same time when the browser catches up.
    for (let later = 0; later < 10; later++) if (first < (await frame())) return true;
    return false;
  }),
  'drawing: animation': shown(
    'finished',
    async () => (await add('div').animate({ opacity: [0, 1] }, 20).finished).playState,
  ),
  'drawing: ResizeObserver': shown('observed', () =>
    observed(
      ResizeObserver,
      add('div', { style: 'width: 30px' }),
      ({ contentRect }) => contentRect.width === 30,
    ),
  ),
  'drawing: IntersectionObserver': shown('observed', () =>
    observed(IntersectionObserver, document.querySelector('h1'), ({ isIntersecting }) => isIntersecting),
  ),
  'drawing: lazy image': shown(3, async () => {
    const image = add('img', { loading: 'lazy', style: 'position: fixed; top: 0', src: '/image.svg' });
    await next(image, 'load');
    return image.naturalWidth;
  }),
  'drawing: media element': shown([1, 0.5], async () => {
    const audio = add('audio', { src: `/sound.wav?${unique()}` });
    await next(audio, 'loadedmetadata');
    audio.currentTime = 0.5;
    await next(audio, 'seeked');
    return [audio.duration, audio.currentTime];
  }),
};
