import { gives, next, nextMessage, otherSite, reads, signalled, textOf, unique } from './checks.js';

const echo = async (init, url = '/echo') => (await fetch(url, init)).json();
const redirect = (status, to) => `/redirect?status=${status}&to=${encodeURIComponent(to)}`;
const twice = async (url, init) => [await textOf(url), await textOf(url, init)];

/** These run in documents and in every kind of worker. */
export const network = {
  'request headers': reads(async () =>
    Object.keys((await echo({ credentials: 'omit' })).headers)
      .sort()
      .join(),
  ),
  'user agent header': reads(async () => (await echo()).headers['user-agent']),
  'language header': reads(async () => (await echo()).headers['accept-language']),
  'streamed response': gives(['first', 'second'], async () => {
    const key = unique();
    const reader = (await fetch(`/stream?key=${key}`)).body.pipeThrough(new TextDecoderStream()).getReader();
    const first = await reader.read();
    // The server holds back the rest until now, so a response that is buffered never ends.
    await fetch(`/signal?key=${key}`);
    return [first.value, (await reader.read()).value];
  }),
  'aborted request': gives('closed', async () => {
    const [key, controller] = [unique(), new AbortController()];
    await fetch(`/endless?key=${key}`, { signal: controller.signal });
    controller.abort();
    return signalled(key);
  }),
  'compressed response': gives('unpacked', () => textOf('/gzip')),
  'binary upload': gives(300_000, async () => {
    const body = new Blob([new Uint8Array(300_000).fill(200)]);
    return (await echo({ method: 'PUT', body })).bytes;
  }),
  'form upload': gives(true, async () => {
    const body = new FormData();
    body.set('file', new File(['content'], 'a.txt'));
    return /filename="a.txt".*content/s.test((await echo({ method: 'POST', body })).text);
  }),
  keepalive: gives('kept', async () => (await echo({ method: 'POST', body: 'kept', keepalive: true })).text),
  range: gives([206, 'IF'], async () => {
    const response = await fetch('/sound.wav', { headers: { Range: 'bytes=1-2' }, cache: 'no-store' });
    return [response.status, await response.text()];
  }),
  'redirect that keeps the body': gives('POST body', async () => {
    const { method, text } = await echo({ method: 'POST', body: 'body' }, redirect(307, '/echo'));
    return `${method} ${text}`;
  }),
  'redirect that drops the body': gives('GET 0', async () => {
    const { method, bytes } = await echo({ method: 'POST', body: 'body' }, redirect(303, '/echo'));
    return `${method} ${bytes}`;
  }),
  'redirect to another site': gives([true, undefined], async () => {
    const init = { headers: { Authorization: 'Basic x' } };
    const response = await fetch(redirect(302, otherSite('/echo')), init);
    return [response.redirected, (await response.json()).headers.authorization];
  }),
  'manual redirect': gives(
    'opaqueredirect',
    async () => (await fetch(redirect(302, '/echo'), { redirect: 'manual' })).type,
  ),
  'cached preflight': gives('1', async () => {
    const url = otherSite(`/preflights?key=${unique()}`);
    await textOf(url, { method: 'PUT' });
    return textOf(url, { method: 'PUT' });
  }),
  'refused by CORS': gives('TypeError', () => fetch(otherSite('/gzip')).catch(({ name }) => name)),
  'HTTP cache': gives(['1', '1'], () => twice(`/count?key=${unique()}`)),
  revalidation: gives(['1', '1'], () => twice(`/count?key=${unique()}`, { cache: 'no-cache' })),
  'server-sent events': gives('hello', async () => {
    const source = new EventSource('/events');
    return nextMessage(source).finally(() => source.close());
  }),
  WebSocket: gives('ping', async () => {
    const socket = new WebSocket(`ws://${location.host}/socket`);
    await next(socket, 'open');
    socket.send('ping');
    return nextMessage(socket).finally(() => socket.close());
  }),
  'data address': gives('inline', () => textOf('data:,inline')),
  online: gives(true, () => navigator.onLine),
};
