import { until } from '@nexus/testkit';
import type { SoakClient } from './client.js';
import type { FaultKind } from './ledger.js';
import { type Rig, untilGone } from './rig.js';

interface Scene {
  rig: Rig;
  victim: SoakClient;
}

interface Fault {
  /** Whether it reaches the other clients too. */
  general: boolean;
  suits?(client: SoakClient): boolean;
  costsTab?(client: SoakClient, rig: Rig): boolean;
  /** Does the slow part before the call. The function that it returns strikes, and resolves once that took effect. */
  prepare(scene: Scene): Promise<() => Promise<unknown>>;
}

const TAB_FAULT = { general: false, suits: ({ resident }: SoakClient) => !resident };
const BRIDGE_FAULT = {
  general: true,
  costsTab: ({ line }: SoakClient, { setting }: Rig) => setting === 'launched' || line.way === 'session',
};

export const FAULTS: Record<FaultKind, Fault> = {
  cancel: {
    general: false,
    prepare:
      async ({ victim }) =>
      async () =>
        victim.line.cancel(),
  },
  hangUp: {
    general: false,
    suits: ({ line }) => line.way === 'named',
    prepare:
      async ({ victim }) =>
      () =>
        victim.line.close(),
  },
  closeTab: {
    ...TAB_FAULT,
    costsTab: () => true,
    async prepare({ rig: { backDoor }, victim: { address } }) {
      const { targetId } = await until(address, async () =>
        (await backDoor.targets()).find(({ url }) => url.startsWith(address)),
      );
      const isGone = async () => (await backDoor.targets()).every((target) => target.targetId !== targetId);
      // A request to close is dropped when it meets the commit of a navigation.
      const close = () => backDoor.send('Target.closeTarget', { targetId }).catch(() => {});
      return () => until('the tab to close', () => close().then(isGone));
    },
  },
  crashTab: {
    ...TAB_FAULT,
    async prepare({ rig: { backDoor }, victim: { address } }) {
      const page = await backDoor.attach(address);
      return () => page.crash().then(page.detach);
    },
  },
  cutSocket: {
    general: true,
    async prepare({ rig }) {
      const pid = await rig.bridgePid();
      return async () => {
        const { result } = await rig.inspect(pid, (send) =>
          send('Runtime.evaluate', { expression: 'cutWebSockets()', awaitPromise: true }),
        );
        if (!(result.value > 0)) throw new Error('The bridge had no socket to cut.');
      };
    },
  },
  stopWorker: {
    general: true,
    async prepare({ rig: { backDoor, bridge } }) {
      const { targetId } = await until('the worker', () => backDoor.worker());
      return async () => {
        await backDoor.send('Target.closeTarget', { targetId });
        const isGone = async () =>
          (await backDoor.worker())?.targetId !== targetId || !(await bridge.health()).connected;
        await until('the worker to stop', isGone);
      };
    },
  },
  stopBridge: {
    ...BRIDGE_FAULT,
    async prepare({ rig }) {
      const pid = await rig.bridgePid();
      return () => rig.askBridgeToStop().then(() => untilGone(pid));
    },
  },
  killBridge: {
    ...BRIDGE_FAULT,
    async prepare({ rig }) {
      const pid = await rig.bridgePid();
      return () => kill(pid);
    },
  },
  killBrowser: {
    general: true,
    costsTab: () => true,
    async prepare({ rig }) {
      const pid = await rig.browserPid();
      return () => kill(pid).then(() => rig.openOwnBrowser());
    },
  },
};

function kill(pid: number): Promise<void> {
  process.kill(pid, 'SIGKILL');
  return untilGone(pid);
}
