const GROUPS = {
  core: 'tabs navigate dialog ask_user wait read_page find get_page_text scroll click type press_key fill_form screenshot',
  mouse: 'hover drag computer',
  files: 'extract upload download pdf',
  scripts: 'batch workflow run javascript page_tools',
  developer: 'inspect console network mock storage emulate performance record',
};

/** `own` is every tool that is not shipped. */
export const TOOL_GROUPS = [...Object.keys(GROUPS), 'own'];

export function groupOf(tool: string): string {
  const has = (names: string) => names.split(' ').some((name) => tool === `browser_${name}`);
  return Object.entries(GROUPS).find(([, names]) => has(names))?.[0] ?? 'own';
}
