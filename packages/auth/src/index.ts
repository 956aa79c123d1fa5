export { createGuard, type Guard, type GuardOptions, type Refusal, type Verdict } from './guard.js';
export { parseHostName, parseOrigin } from './origins.js';
export { createRedactor } from './redact.js';
export { createTokenCheck, type RequestHead } from './token-check.js';
export {
  ensureTokenFile,
  isUsableToken,
  readTokenFile,
  rotateTokenFile,
  type TokenFileOptions,
} from './token-file.js';
