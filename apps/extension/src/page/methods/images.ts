import type { AgentParts } from '../parts.js';

/** What screenshots need of the page. */
export function imagesMethods(_: AgentParts) {
  return {};
}
