export type { UpdateHandler } from './bridge-socket.js';
export { type Endpoint, LinkClient, type LinkClientOptions, type LinkState } from './link-client.js';
export type { CallContext, CallHandler } from './running-calls.js';
