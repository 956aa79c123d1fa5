import { Connection } from './link/connection.js';
import { serveStatus } from './link/status-port.js';
import { keepBadge } from './oversight/badge.js';
import { Oversight } from './oversight/oversight.js';
import { keepQuestionWindow } from './oversight/question-window.js';
import { Viewers } from './oversight/viewers.js';
import { createPilot } from './pilot.js';

// Chrome wakes a stopped worker only for listeners that were added in its first turn.
const oversight = new Oversight();
const pilot = createPilot(oversight);
const connection = new Connection((call, context) => pilot.handle(call, context));
connection.keepUp();
// The browser may close next, and would save the groups.
connection.watch(({ policy }) => policy || pilot.tabs.groups.dissolveAll());
serveStatus(connection);
keepQuestionWindow(oversight.questions, new Viewers(oversight, pilot.tabs, pilot.secrets));
keepBadge(oversight, connection);

chrome.commands.onCommand.addListener(async (command) => {
  await oversight.ready;
  if (command === 'stop') oversight.stop();
});
void chrome.sidePanel.setPanelBehavior({ openPanelOnActionClick: true });
// It holds the token and the person's choices, which content scripts could read and change. Needs Chrome 140.
chrome.storage.local.setAccessLevel({ accessLevel: 'TRUSTED_CONTEXTS' }).catch(() => {});
