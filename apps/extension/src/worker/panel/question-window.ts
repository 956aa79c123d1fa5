import * as z from 'zod';
import { Stored } from '../base/storage.js';
import type { ApprovalStore } from '../policy/approval-store.js';
import type { Viewers } from './viewers.js';

/** Gives a panel time to connect to a restarted worker, and lets the next question reuse the window. */
const SETTLE_MS = 300;

const NOTIFICATION = 'questions';

const Shown = z.object({
  version: z.literal(1),
  windowId: z.number().optional(),
  /** The questions already shown. If the person closes the window, only a new question reopens it. */
  ids: z.array(z.string()),
});

/** Shows the open questions in a small window while no side panel is open. */
export function syncQuestionWindow(approvals: ApprovalStore, viewers: Viewers): void {
  const { questions, choices } = approvals;
  const shown = new Stored(chrome.storage.session, 'questionWindow', Shown, { version: 1, ids: [] });
  let updates: Promise<unknown> = Promise.all([shown.ready, approvals.ready]);
  let scheduled = false;

  async function update(): Promise<void> {
    const { windowId, ids: known } = shown.value;
    const ids = viewers.panelOpen ? [] : questions.open.map(({ id }) => id);
    if (ids.some((id) => !known.includes(id))) {
      shown.update({ ids, windowId: await showWindow(windowId) });
      await notify(questions.open.at(-1)?.request.kind === 'handover');
    } else if (ids.length === 0 && windowId !== undefined) {
      await chrome.notifications.clear(NOTIFICATION);
      // After Stop, the window stays for its Resume button.
      if (choices.stopped && !viewers.panelOpen) return;
      shown.update({ ids, windowId: undefined });
      // The person may have closed it already.
      await chrome.windows.remove(windowId).catch(() => {});
    }
  }

  function schedule(): void {
    if (scheduled) return;
    scheduled = true;
    setTimeout(() => {
      scheduled = false;
      updates = updates.then(update).catch(reportError);
    }, SETTLE_MS);
  }

  chrome.notifications.onClicked.addListener(async () => {
    await Promise.all([shown.ready, chrome.notifications.clear(NOTIFICATION)]);
    const { windowId } = shown.value;
    if (windowId !== undefined) await chrome.windows.update(windowId, { focused: true }).catch(() => {});
  });
  chrome.notifications.onButtonClicked.addListener(async (_, index) => {
    await approvals.ready;
    approvals.endHandOver(index === 0 ? 'yes' : 'no');
  });
  questions.watch(schedule);
  choices.watch(schedule);
  viewers.watch(schedule);
}

async function showWindow(windowId: number | undefined): Promise<number | undefined> {
  const existing =
    windowId !== undefined &&
    (await chrome.windows.update(windowId, { drawAttention: true }).catch(() => {}));
  if (existing) return windowId;
  // A focused window would receive what the person is typing, and Space or Enter could answer the question.
  const size = { width: 420, height: 680 };
  const id = (await chrome.windows.create({ url: 'questions.html', type: 'popup', focused: false, ...size }))
    ?.id;
  if (id !== undefined) await chrome.windows.update(id, { drawAttention: true });
  return id;
}

/**
 * The window may be hidden behind others, and it is sure to be once the person works in a tab that was handed over.
 * The system stores notifications, so this one omits the question.
 */
async function notify(isHandOver: boolean): Promise<void> {
  const { getMessage } = chrome.i18n;
  await chrome.notifications.create(NOTIFICATION, {
    type: 'basic',
    iconUrl: 'icons/128.png',
    title: chrome.runtime.getManifest().name,
    message: getMessage(isHandOver ? 'handoverNotice' : 'questionNotice'),
    buttons: isHandOver ? [{ title: getMessage('handover_yes') }, { title: getMessage('handover_no') }] : [],
    requireInteraction: true,
  });
}
