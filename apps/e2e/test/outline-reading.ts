import type { usePilot } from '@nexus/testkit';

type Call = ReturnType<typeof usePilot>['ok'];

const CONTROL = /([a-z]+) ("(?:[^"\\\n]|\\.)*") \[(e\d+)\]/g;

/** The current tab's outline to its end, without the tool's own lines. */
export async function wholeOutline(ok: Call, args: Record<string, unknown> = {}): Promise<string> {
  const lines: string[] = [];
  let cursor: string | undefined;
  do {
    const { text } = await ok('browser_read_page', { ...args, maxChars: 50_000, cursor });
    cursor = /^#.* cursor="([^"]+)"/m.exec(text)?.[1];
    lines.push(...text.split('\n').filter((line) => !line.startsWith('#')));
  } while (cursor);
  return lines.join('\n');
}

export function controlsIn(outline: string): { role: string; name: string; ref: string }[] {
  return [...outline.matchAll(CONTROL)].map(([, role = '', name = '""', ref = '']) => ({
    role,
    name: String(JSON.parse(name)),
    ref,
  }));
}

/** The ref of the first control that is spelled so, such as `button "Save"`. */
export function refOfControl(outline: string, control: string): string {
  const found = controlsIn(outline).find(({ role, name }) => `${role} ${JSON.stringify(name)}` === control);
  if (!found) throw new Error(`No ${control} in:\n${outline}`);
  return found.ref;
}
