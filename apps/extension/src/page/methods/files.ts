import type { AgentParts } from '../parts.js';

/** Handing files to the page. */
export function filesMethods(_: AgentParts) {
  return {};
}
