import { type PanelState, panelStateOf } from '../../shared/panel.js';
import type { Connection } from '../link/connection.js';
import type { ApprovalStore } from '../policy/approval-store.js';
import type { StepRecorder } from '../step-recorder/step-recorder.js';

/** The badge shows "working" this long after a call, so that it is not redrawn between calls. */
const LINGER_MS = 2000;

const STYLES: Record<PanelState, { mark: string; color: string }> = {
  recording: { mark: 'REC', color: '#bf2a2a' },
  stopped: { mark: '■', color: '#bf2a2a' },
  asking: { mark: '', color: '#f5b83d' },
  off: { mark: '–', color: '#555e6e' },
  connecting: { mark: '', color: '#555e6e' },
  disconnected: { mark: '!', color: '#555e6e' },
  working: { mark: '•••', color: '#157a3c' },
  ready: { mark: '', color: '#157a3c' },
};

/** Keeps the toolbar button's badge and tooltip up to date. */
export function syncBadge(
  { choices, questions, activity }: ApprovalStore,
  connection: Connection,
  recorder: StepRecorder,
): void {
  const { name } = chrome.runtime.getManifest();
  let working: ReturnType<typeof setTimeout> | undefined;
  let drawn = '';

  function draw(): void {
    const open = questions.open.length;
    const [{ stopped }, { status }] = [choices, connection];
    const recording = recorder.phase === 'recording';
    const condition = panelStateOf({ status, stopped, questions: open, working: !!working, recording });
    if (drawn === condition + open) return;
    drawn = condition + open;
    const { mark, color } = STYLES[condition];
    void chrome.action.setBadgeText({ text: condition === 'asking' ? String(open) : mark });
    void chrome.action.setBadgeBackgroundColor({ color });
    void chrome.action.setTitle({ title: `${name}: ${chrome.i18n.getMessage(`condition_${condition}`)}` });
  }

  function work(): void {
    clearTimeout(working);
    working = setTimeout(() => {
      if (activity.entries.some(({ outcome }) => outcome === 'running')) return work();
      working = undefined;
      draw();
    }, LINGER_MS);
    draw();
  }

  choices.watch(draw);
  questions.watch(draw);
  activity.watch(work);
  connection.watch(draw);
  recorder.watch(draw);
  draw();
}
