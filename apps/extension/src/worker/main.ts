import { Connection, serveStatus } from './link/connection.js';
import { keepBadge } from './panel/badge.js';
import { keepQuestionWindow } from './panel/question-window.js';
import { Viewers } from './panel/viewers.js';
import { createPilot } from './pilot.js';
import { ApprovalStore } from './policy/approval-store.js';

// Chrome wakes a stopped worker only for listeners that were added in its first turn.
const approvals = new ApprovalStore();
const pilot = createPilot(approvals);
const connection = new Connection((call, context) => pilot.handle(call, context));
connection.keepUp();
// The browser may close next, and would save the groups.
connection.watch(({ policy }) => policy || pilot.tabs.groups.dissolveAll());
serveStatus(connection);
keepQuestionWindow(approvals.questions, new Viewers(approvals, pilot.tabs, pilot.secrets));
keepBadge(approvals, connection);

chrome.commands.onCommand.addListener(async (command) => {
  await approvals.ready;
  if (command === 'stop') approvals.stop();
});
void chrome.sidePanel.setPanelBehavior({ openPanelOnActionClick: true });
// It holds the token and the person's choices, which content scripts could read and change. Needs Chrome 140.
chrome.storage.local.setAccessLevel({ accessLevel: 'TRUSTED_CONTEXTS' }).catch(() => {});
