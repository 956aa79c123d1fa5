import type { ToolDescriptor } from '@nexus/mcp-core';
import { groupOf } from '@nexus/protocol/tools';

type Node = Record<string, unknown>;

/**
 * The tool with a schema that every model provider accepts. In some clients, one keyword that Gemini does not
 * know makes every request fail. Calls are still checked against the tool's own schema.
 */
export function withPortableSchema(tool: ToolDescriptor): ToolDescriptor {
  const isShipped = groupOf(tool.name) !== 'own';
  const inputSchema = JSON.parse(JSON.stringify(tool.inputSchema), (_, node) => {
    const plain = Array.isArray(node?.type) ? withOneType(node, node.type) : node;
    return isShipped && typeof plain?.type === 'string' ? withKnownKeywords(plain) : plain;
  });
  return { ...tool, inputSchema };
}

function withOneType({ type: _, ...rest }: Node, listed: unknown[]): Node {
  const types = listed.filter((type) => type !== 'null');
  if (types.includes('string')) return { type: 'string', ...rest };
  if (types.length < 2 || rest.anyOf) return { type: types[0] ?? 'null', ...rest };
  return { anyOf: types.map((type) => ({ type })), ...rest };
}

/** The user's own tools keep these keywords, since there they may be all that describes an argument. */
function withKnownKeywords({ additionalProperties: _, exclusiveMinimum, ...rest }: Node): Node {
  return exclusiveMinimum === undefined ? rest : { ...rest, minimum: exclusiveMinimum };
}
