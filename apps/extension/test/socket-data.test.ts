import { expect, test } from 'vitest';
import { hideInSubprotocols, hideSocketLogin } from '../src/worker/secrets/socket-data.js';

const TOKEN = 'x7Kq92mZp4Lw81Vb';

test.each([
  `42["authenticate","${TOKEN}"]`,
  `{"type":"auth","data":"${TOKEN}"}`,
  `AUTH ${TOKEN}`,
  `CONNECT\naccept-version:1.2\npasscode:${TOKEN}\n\n`,
])('the message %j loses its credential', (message) => {
  expect(hideSocketLogin(message)).toBe(message.replace(TOKEN, '<hidden>'));
});

test('another message keeps its ids', () => {
  const message = `{"author":"Ada","id":"${TOKEN}"}`;
  expect(hideSocketLogin(message)).toBe(message);
});

test('a token among the subprotocols is hidden', () => {
  expect(hideInSubprotocols(`graphql-transport-ws, v12.stomp, base64url.bearer.k8s.io.${TOKEN}`)).toBe(
    'graphql-transport-ws, v12.stomp, base64url.bearer.k8s.io.<hidden>',
  );
});
