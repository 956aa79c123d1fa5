export * from './close-codes.js';
export * from './errors.js';
export * from './messages.js';
export * from './pairing.js';
export * from './sites.js';
