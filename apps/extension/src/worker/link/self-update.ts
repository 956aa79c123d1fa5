import { BUILD_STAMP_FILE, BuildStamp, type Update, type UpdateAnswer, type Welcome } from '@nexus/protocol';
import type { Calls } from '../dispatch/calls.js';
import type { Questions } from '../policy/questions.js';
import type { StepRecorder } from '../step-recorder/step-recorder.js';
import type { Tabs } from '../tabs/tabs.js';
import type { CarriedSession } from './carried-session.js';

interface Dependencies {
  calls: Calls;
  questions: Questions;
  tabs: Tabs;
  stepRecorder: StepRecorder;
  session: CarriedSession;
  ready: Promise<unknown>;
}

/** Reloads the extension when the bridge asks for that, which it does between calls. */
export class SelfUpdate {
  constructor(private readonly dependencies: Dependencies) {}

  connected({ updateKey }: Welcome): void {
    this.dependencies.session.unlock(updateKey);
  }

  async answer({ build, reloadsIt }: Update, { updateKey }: Welcome): Promise<UpdateAnswer['outcome']> {
    const { session, ready } = this.dependencies;
    await ready;
    if (!updateKey || !(await folderHolds(build))) return 'unavailable';
    if (this.#isBusy()) return 'busy';
    await session.save(updateKey);
    if (this.#isBusy()) {
      await session.discard();
      return 'busy';
    }
    // In a later task, so that the answer goes out first.
    if (!reloadsIt) setTimeout(() => chrome.runtime.reload());
    return 'reloading';
  }

  /** A reload detaches the debugger. That would end a recording, and let a mocked request reach the real server. */
  #isBusy(): boolean {
    const { calls, questions, tabs, stepRecorder } = this.dependencies;
    return (
      calls.anyRunning ||
      stepRecorder.phase !== 'idle' ||
      questions.open.length > 0 ||
      tabs.attachments.all().some((tab) => tab.overrides.notes.length > 0 || tab.dialog || tab.pointer.held)
    );
  }
}

/** Whether a reload would load that build. The browser disables an extension of which a file is missing. */
async function folderHolds(build: string): Promise<boolean> {
  const read = (name: string) => fetch(chrome.runtime.getURL(name), { cache: 'no-store' });
  try {
    const { id, files } = BuildStamp.parse(await (await read(BUILD_STAMP_FILE)).json());
    if (id !== build || !(await (await read('manifest.json')).text()).includes(build)) return false;
    // Reading the hundreds of small files of pdf.js would take most of the update's time.
    const needed = Object.keys(files).filter((name) => !name.includes('/pdf/'));
    await Promise.all(needed.map(async (name) => (await read(name)).body?.cancel()));
    return true;
  } catch {
    return false;
  }
}
