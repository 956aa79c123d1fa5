import { Connection } from './link/connection.js';
import { serveStatus } from './link/status-port.js';
import { createPilot } from './pilot.js';

// Chrome wakes a stopped worker only for listeners that were added in its first turn.
const pilot = createPilot();
const connection = new Connection((call, context) => pilot.handle(call, context));
connection.keepUp();
serveStatus(connection);
chrome.action.onClicked.addListener(() => chrome.runtime.openOptionsPage());
