import type { AgentParts } from '../parts.js';

/** Text, rows and search results. */
export function contentMethods(_: AgentParts) {
  return {};
}
