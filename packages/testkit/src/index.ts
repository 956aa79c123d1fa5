export { BackDoor, EXTENSION_ORIGIN, type Session } from './back-door.js';
export { Bridge, type BridgeOptions, TEST_BROWSER_ARGS } from './bridge.js';
export { type CallResult, connectClient, type TestClient } from './client.js';
export type { PageInput } from './recording.js';
export { Site } from './site.js';
export { until } from './until.js';
export { usePilot } from './use-pilot.js';
