interface RegisteredTool {
  name: string;
  description: string;
  inputSchema?: unknown;
  annotations?: { readOnlyHint?: boolean };
  window?: Window;
}

declare global {
  interface Document {
    modelContext?: { getTools?(): Promise<RegisteredTool[]> };
  }
}

/** The WebMCP tools of this document, as the protocol would give them. `isForm`: the tool is a `<form>`. */
export async function ownTools() {
  // A frame that may have no tools is refused.
  const tools = (await document.modelContext?.getTools?.().catch(() => [])) ?? [];
  const forms = new Map(
    [...document.querySelectorAll('form[toolname]')].map((form) => [form.getAttribute('toolname'), form]),
  );
  return tools
    .filter((tool) => tool.window === window)
    .map(({ name, description, inputSchema, annotations }) => ({
      name,
      description,
      inputSchema: typeof inputSchema === 'string' ? JSON.parse(inputSchema) : inputSchema,
      annotations: {
        readOnly: annotations?.readOnlyHint,
        autosubmit: forms.get(name)?.hasAttribute('toolautosubmit'),
      },
      isForm: forms.has(name),
    }));
}
