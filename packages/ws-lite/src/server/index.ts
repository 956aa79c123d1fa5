export { MAX_MESSAGE_BYTES } from '../frames.js';
export type { FileHandler } from './file-service.js';
export type { HelloRules, UpgradeRefusal } from './handshake.js';
export { type LinkEvent, LinkServer, type LinkServerOptions, type ProfileState } from './link-server.js';
export { type CallOptions, type CallReply, type CallRequest, RemoteToolError } from './open-calls.js';
