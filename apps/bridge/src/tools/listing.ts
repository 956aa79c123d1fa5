import type { ToolDescriptor, ToolSource } from '@nexus/mcp-core';
import { groupOf } from '@nexus/protocol/tools';
import { withPortableSchema } from './portable-schema.js';

/** What `tools/list` answers. Without `groups`, it has every tool. */
export function listTools(source: ToolSource, groups: string[] | undefined): ToolDescriptor[] {
  const all = source.read().tools.map(({ descriptor }) => withPortableSchema(descriptor));
  return groups ? inGroups(all, groups) : all;
}

export function inGroups<Tool extends { name: string }>(tools: Tool[], groups: string[]): Tool[] {
  return tools.filter(({ name }) => groups.includes(groupOf(name)));
}
