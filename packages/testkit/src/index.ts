export { BackDoor, EXTENSION_ORIGIN, type Session } from './back-door.js';
export { Bridge, type BridgeOptions, TEST_BROWSER_ARGS } from './bridge.js';
export {
  type CallResult,
  connectClient,
  connectStdioClient,
  connectToCommand,
  refOf,
  type TestClient,
  tabOf,
} from './client.js';
export { DevToolsConnection, type Send } from './devtools-connection.js';
export { findTestBrowser, OwnBrowser, useOwnBrowser } from './own-browser.js';
export type { PageInput } from './page-log.js';
export { Panel } from './panel.js';
export { installPasswordManager } from './password-manager.js';
export { HAS_DESKTOP, Person } from './person.js';
export { playwrightLaunchOptions, runPlaywright } from './playwright.js';
export { Site } from './site.js';
export { until } from './until.js';
export { serveUntrusted } from './untrusted-site.js';
export { usePilot } from './use-pilot.js';
