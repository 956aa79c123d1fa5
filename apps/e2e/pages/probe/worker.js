import { nextMessage, runAll, within } from './checks.js';
import { network } from './network.js';
import { runtime } from './runtime.js';

const results = () => runAll({ ...network, ...runtime });

async function withNested() {
  const nested = new Worker('worker.js', { type: 'module', name: 'nested' });
  const [own, inner] = await Promise.all([results(), nextMessage(nested)]);
  return { ...own, ...within('nested worker', inner) };
}

if ('onconnect' in self) self.onconnect = async ({ ports }) => ports[0].postMessage(await results());
else if ('registration' in self)
  self.onmessage = (event) => event.waitUntil(results().then((all) => event.ports[0].postMessage(all)));
else (self.name === 'nested' ? results() : withNested()).then((all) => postMessage(all));
