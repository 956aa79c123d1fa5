// The thread in which one script runs, in QuickJS. It ends when the bridge terminates it.
import { parentPort, workerData } from 'node:worker_threads';
import variant from '@jitl/quickjs-wasmfile-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSHandle } from 'quickjs-emscripten-core';
import { LIMITS } from '../limits.js';
import { guest } from './guest.js';
import { GuestMessage, type Reply, type Request, type Script, type WorkerMessage } from './messages.js';
import { asFunction, TOO_MUCH_COMPUTING } from './source.js';

const PAGE_BYTES = 2 ** 16;
const STACK_BYTES = 2 ** 19;

const { code, args }: Script = workerData;
const post = (message: WorkerMessage) => parentPort?.postMessage(message);

// QuickJS's own memory limit misses much of what it allocates.
const wasmMemory = new WebAssembly.Memory({ initial: 256, maximum: LIMITS.memoryBytes / PAGE_BYTES });
const engine = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }));
const runtime = engine.newRuntime({ maxStackSizeBytes: STACK_BYTES });
const vm = runtime.newContext();

let msLeft = LIMITS.computeMs;
let deadline = Number.POSITIVE_INFINITY;
let outputChars = 0;
let hasEnded = false;
let returned: WorkerMessage | undefined;
/** Held until the script waits, so that nothing is sent by a script that goes on to fail or to flood. */
const unsent: Request[] = [];
const open = new Map<number, Request>();

runtime.setInterruptHandler(() => hasEnded || performance.now() > deadline);

function end(message: WorkerMessage): void {
  if (!hasEnded) post(message);
  hasEnded = true;
}

function fail(message: string): void {
  end({ type: 'threw', message });
}

function receive(message: GuestMessage): void {
  if (message.type === 'request') {
    if (unsent.push(message) > LIMITS.steps) fail(`It starts more than ${LIMITS.steps} steps at once`);
  } else if (message.type === 'threw') {
    const isFull = /^(?:InternalError: out of memory|null)$/.test(message.message) && isMemoryFull();
    end(isFull ? { ...message, message: OUT_OF_MEMORY } : message);
  } else {
    outputChars += (message.text?.length ?? 0) + 1;
    if (outputChars > LIMITS.outputChars)
      fail(`Its output is past the limit of ${LIMITS.outputChars} characters`);
    else if (message.type === 'log') post(message);
    else returned = message;
  }
}

const NOT_AWAITED =
  'It returns without waiting for this step. Await the step, and any function that it is in';
const OUT_OF_MEMORY = `It needs more than the limit of ${LIMITS.memoryBytes / 2 ** 20} MB of memory`;

function isMemoryFull(): boolean {
  return wasmMemory.buffer.byteLength > LIMITS.memoryBytes * 0.8;
}

/** Lets the script run until it waits or ends. */
function compute(work: () => void): void {
  post({ type: 'computing', msLeft });
  deadline = performance.now() + msLeft;
  try {
    work();
    runtime.executePendingJobs().unwrap();
  } catch (error) {
    if (performance.now() < deadline) fail(isMemoryFull() ? OUT_OF_MEMORY : String(error));
  }
  msLeft = deadline - performance.now();
  if (msLeft <= 0) fail(TOO_MUCH_COMPUTING);
  // QuickJS does not report an error in a function that nothing awaits, so such a script could seem to succeed.
  const stray = returned && [...unsent, ...open.values()].find(({ kind }) => kind !== 'save');
  if (stray) end({ type: 'threw', message: NOT_AWAITED, line: stray.line });
  if (hasEnded) return;
  for (const request of unsent) open.set(request.id, request);
  post({ type: 'waiting', requests: unsent.splice(0) });
  if (open.size > 0) return;
  if (returned) end(returned);
  else fail(isMemoryFull() ? OUT_OF_MEMORY : 'It waits for a promise that nothing can settle');
}

const send = vm.newFunction('send', (json) => {
  if (performance.now() > deadline) fail(TOO_MUCH_COMPUTING);
  if (!hasEnded) receive(GuestMessage.parse(JSON.parse(vm.getString(json))));
});
const install = vm.evalCode(`(${guest})`, 'globals').unwrap();
const inside = vm.callFunction(install, vm.undefined, send, vm.newString(JSON.stringify(args))).unwrap();

function callGuest(method: keyof ReturnType<typeof guest>, value: QuickJSHandle): void {
  value.consume(() => vm.callMethod(inside, method, [value]).unwrap().dispose());
}

parentPort?.on('message', (reply: Reply) => {
  const line = open.get(reply.id)?.line;
  open.delete(reply.id);
  // The script has returned without waiting for this save, so nothing else would tell of its failure.
  if (reply.error && returned) end({ type: 'threw', message: reply.error.message, line, request: reply.id });
  else compute(() => callGuest('settle', vm.newString(JSON.stringify(reply))));
});

compute(() => {
  const main = vm.evalCode(asFunction(code), 'script', { type: 'global' });
  if (main.error) callGuest('fail', main.error);
  else callGuest('start', main.value);
});
