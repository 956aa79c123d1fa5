import { connectClient, EXTENSION_ORIGIN, type Send, until } from '@nexus/testkit';
import type { Sample } from './ledger.js';
import type { Rig } from './rig.js';

const objectGroup = 'soak';

/** Measures the bridge, one stdio relay and the extension's worker from outside, through DevTools. */
export async function readGauges(rig: Rig, relayPid: number): Promise<Sample['gauges']> {
  await readPersonsTab(rig);
  const [bridge, relay, worker] = await Promise.all([
    rig.inspect(await rig.bridgePid(), readNode),
    rig.inspect(relayPid, readNode),
    readWorker(rig),
  ]);
  const tabs = (await rig.backDoor.targets()).filter(({ type }) => type === 'page');
  return {
    'bridge heap': bridge.heap,
    'bridge functions': bridge.functions,
    'bridge handles': bridge.handles,
    'relay heap': relay.heap,
    'relay functions': relay.functions,
    'relay handles': relay.handles,
    'worker heap': worker.heap,
    'worker functions': worker.functions,
    'worker storage': worker.storage,
    'open tabs': tabs.length,
    'attached tabs': tabs.filter(({ attached }) => attached).length,
  };
}

/** A client that has lost its tab reads the person's, which stays attached for a while. So every sample has it attached. */
async function readPersonsTab({ bridge }: Rig): Promise<void> {
  const client = await connectClient(bridge, 'gauges');
  await client.ok('browser_read_page');
  await client.close();
}

async function readNode(send: Send) {
  return {
    ...(await readHeap(send)),
    handles: await numberOf(send, 'process.getActiveResourcesInfo().length'),
  };
}

async function readWorker({ backDoor }: Rig) {
  const { url } = await until(`the worker of ${EXTENSION_ORIGIN}`, () => backDoor.worker());
  const { send, detach } = await backDoor.attach(url);
  const storage = await numberOf(send, 'chrome.storage.session.getBytesInUse(null)');
  const heap = await readHeap(send);
  await detach();
  return { ...heap, storage };
}

/** Listeners come in too many kinds to ask each source for its count, but each one is a live function. */
export async function readHeap(send: Send) {
  const { result } = await send('Runtime.evaluate', { expression: 'Function.prototype', objectGroup });
  const { objects } = await send('Runtime.queryObjects', {
    prototypeObjectId: result.objectId ?? '',
    objectGroup,
  });
  const count = await send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: 'function () { return this.length }',
  });
  await send('Runtime.releaseObjectGroup', { objectGroup });
  await send('HeapProfiler.collectGarbage');
  return { functions: Number(count.result.value), heap: (await send('Runtime.getHeapUsage')).usedSize };
}

async function numberOf(send: Send, expression: string): Promise<number> {
  return Number((await send('Runtime.evaluate', { expression, awaitPromise: true })).result.value);
}
