import { Calls } from './dispatch/calls.js';
import { Dispatcher } from './dispatch/dispatcher.js';
import { CarriedSession } from './link/carried-session.js';
import { Connection, serveStatus } from './link/connection.js';
import { SelfUpdate } from './link/self-update.js';
import { syncBadge } from './panel/badge.js';
import { offerPairingOnInstall } from './panel/first-run.js';
import { syncQuestionWindow } from './panel/question-window.js';
import { serveRecorder } from './panel/recorder-port.js';
import { Viewers } from './panel/viewers.js';
import { ApprovalStore } from './policy/approval-store.js';
import { RuleSource } from './policy/rule-source.js';
import { Secrets } from './secrets/secrets.js';
import { StepRecorder } from './step-recorder/step-recorder.js';
import { Tabs } from './tabs/tabs.js';
import { Observer } from './tools/export/observer.js';
import { Choosers } from './tools/files/choosers.js';
import { Downloads } from './tools/files/downloads.js';
import * as handlers from './tools/index.js';
import { LOGIN_NOTE } from './tools/input/login-note.js';
import { RECORDER } from './tools/recording/recording.js';
import { StepLog } from './tools/workflows/step-log.js';

const session = new CarriedSession();
// Chrome wakes a stopped worker only for listeners that were added in its first turn.
const approvals = new ApprovalStore();
const ruleSource = new RuleSource(approvals);
const secrets = new Secrets();
// Before the tabs, so that it knows of a download before a wait on the tab wakes up for it.
const downloads = new Downloads(ruleSource, (tabId) => tabs.attachments.get(tabId));
const choosers = new Choosers();
const tabs: Tabs = new Tabs(ruleSource);
tabs.subscribe(downloads, choosers, RECORDER, LOGIN_NOTE);
const stepRecorder = new StepRecorder({ tabs, secrets, requestFile: (file) => connection.requestFile(file) });
const observer = new Observer(tabs, downloads);
tabs.subscribe(stepRecorder, observer);
const stepLog = new StepLog(tabs.ownership);
const dispatcher = new Dispatcher(handlers, { tabs, downloads, choosers, stepLog, observer }, ruleSource);
dispatcher.subscribe((tool, input, call) => observer.follow(tool, input, call));
dispatcher.subscribe((tool, input, call) => stepLog.follow(tool, input, call, observer.of(call.meta)));
const ready = Promise.all([
  tabs.ready,
  approvals.ready,
  secrets.ready,
  stepLog.ready,
  stepRecorder.ready,
  observer.ready,
]);
const calls = new Calls({ dispatcher, approvals, ruleSource, tabs, secrets, ready });

const connection: Connection = new Connection(
  (...call) => calls.serve(...call),
  (refused) => calls.listRefused(refused),
  new SelfUpdate({ calls, questions: approvals.questions, tabs, stepRecorder, session, ready }),
);
connection.start();
// The browser may close next, and would save the groups.
const dissolveGroups = () => connection.status.policy || tabs.groups.dissolveAll();
dissolveGroups();
connection.watch(dissolveGroups);
serveStatus(connection);
syncQuestionWindow(approvals, new Viewers(approvals, tabs, secrets));
serveRecorder(stepRecorder, approvals);
syncBadge(approvals, connection, stepRecorder);
offerPairingOnInstall();

chrome.commands.onCommand.addListener(async (command) => {
  await approvals.ready;
  if (command === 'stop') approvals.stop();
  if (command === 'done') approvals.endHandOver('yes');
});
void chrome.sidePanel.setPanelBehavior({ openPanelOnActionClick: true });
// It holds the token and the person's choices, which content scripts could read and change.
void chrome.storage.local.setAccessLevel({ accessLevel: 'TRUSTED_CONTEXTS' });
