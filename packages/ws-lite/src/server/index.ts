export { MAX_MESSAGE_BYTES } from '../frames.js';
export type { LinkEvent } from './events.js';
export type { FileHandler } from './file-service.js';
export type { HelloRules } from './hello-rules.js';
export { LinkServer, type LinkServerOptions } from './link-server.js';
export { type CallOptions, type CallReply, type CallRequest, RemoteToolError } from './open-calls.js';
export type { UpgradeRefusal } from './upgrade-refusal.js';
