import type { ToolDescriptor } from '@nexus/mcp-core';

/**
 * A tool with no list of types in its schema. One such list makes every request to a Gemini model fail in some clients.
 * What the result allows, the tool's own schema allows too, and calls are still checked against that.
 */
export function withPlainTypes(tool: ToolDescriptor): ToolDescriptor {
  const inputSchema = JSON.parse(JSON.stringify(tool.inputSchema), (_, node) => {
    if (!Array.isArray(node?.type)) return node;
    const { type, ...rest } = node;
    const types: unknown[] = type.filter((one: unknown) => one !== 'null');
    if (types.length < 2 || types.includes('string'))
      return { type: types.includes('string') ? 'string' : (types[0] ?? 'null'), ...rest };
    return rest.anyOf ? { type: types[0], ...rest } : { anyOf: types.map((one) => ({ type: one })), ...rest };
  });
  return { ...tool, inputSchema };
}
