import { next, otherSite, report, runAll, signalled, within } from './checks.js';
import { documents } from './document.js';
import { frames, heardFrom } from './frames.js';
import { network } from './network.js';
import { runtime } from './runtime.js';
import { watchForTraces } from './traces.js';
import { inWorkers, serveFolder, workers } from './workers.js';

async function checkPlatform() {
  const own = await runAll({ ...network, ...runtime, ...documents, ...frames, ...workers });
  return { ...own, ...(await inWorkers()) };
}

const traces = watchForTraces();
if (window === top) {
  const inFrame = heardFrom({ src: otherSite('/index.html') });
  const frame = document.querySelector('iframe').contentWindow;
  await report({ ...(await checkPlatform()), ...within('cross-site frame', await inFrame) });
  // The test has the agent read the page in between.
  await fetch('/signal?key=checked');
  await signalled('read');
  frame.postMessage('traces', '*');
  await report({
    ...(await runAll(traces)),
    ...within('cross-site frame', (await next(window, 'message')).data),
  });
  sessionStorage.position = new URLSearchParams(location.search).get('position');
  sessionStorage.scope = (await serveFolder()).scope;
  location.replace('/journey.html?step=start');
} else {
  const asked = new Promise((resolve) =>
    addEventListener('message', ({ data }) => data === 'traces' && resolve()),
  );
  parent.postMessage(await checkPlatform(), '*');
  await asked;
  parent.postMessage(await runAll(traces), '*');
}
