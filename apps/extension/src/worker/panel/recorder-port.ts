import { servePages } from '../../shared/page-port.js';
import { RECORDER_PORT, RecorderCommand } from '../../shared/recorded-steps.js';
import type { ApprovalStore } from '../policy/approval-store.js';
import type { StepRecorder } from '../step-recorder/step-recorder.js';

/** Connects the panel to the step recorder. This is the only way to start a recording. Stop ends one. */
export function serveRecorder(recorder: StepRecorder, { choices, ready }: ApprovalStore): void {
  servePages(RECORDER_PORT, (port) => {
    let isConnected = true;
    const report = () => recorder.ready.then(() => isConnected && port.postMessage(recorder.view));
    const unwatch = recorder.watch(report);
    port.onDisconnect.addListener(() => {
      isConnected = false;
      unwatch();
    });
    port.onMessage.addListener((message: unknown) => recorder.run(RecorderCommand.parse(message)));
    void report();
  });
  void ready.then(() => {
    let { stopped } = choices;
    choices.watch(() => {
      if (choices.stopped && !stopped) recorder.run({ type: 'finish' });
      stopped = choices.stopped;
    });
  });
}
