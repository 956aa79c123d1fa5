// Three threads meet at a barrier and then create the same token file, for 50 files in turn.
import { once } from 'node:events';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { ensureTokenFile } from '../dist/index.js';

const THREADS = 3;
const rounds = [...Array(50).keys()];

function meet(arrivals, round) {
  let arrived = Atomics.add(arrivals, round, 1) + 1;
  Atomics.notify(arrivals, round);
  for (; arrived < THREADS; arrived = Atomics.load(arrivals, round)) Atomics.wait(arrivals, round, arrived);
}

if (isMainThread) {
  const shared = {
    file: process.argv[2],
    arrivals: new Int32Array(new SharedArrayBuffer(4 * rounds.length)),
  };
  const race = () => once(new Worker(new URL(import.meta.url), { workerData: shared }), 'message');
  const results = await Promise.all(Array.from({ length: THREADS }, race));
  console.log(JSON.stringify(rounds.map((round) => results.map(([tokens]) => tokens[round]))));
} else {
  parentPort.postMessage(
    rounds.map((round) => {
      meet(workerData.arrivals, round);
      return ensureTokenFile(`${workerData.file}${round}`).token;
    }),
  );
}
