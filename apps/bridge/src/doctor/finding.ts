/**
 * The result of one check. `link` names the part of the setup that was checked, such as `Token`. Calls can
 * work despite a warning. They cannot when a part is broken, so no later check runs.
 */
export type Finding = { link: string; text: string } & (
  | { state: 'ok' | 'warn' }
  | { state: 'broken'; fix: string }
);

export const ok = (link: string, text: string): Finding => ({ link, text, state: 'ok' });
export const warn = (link: string, text: string): Finding => ({ link, text, state: 'warn' });
export const broken = (link: string, text: string, fix: string): Finding => ({
  link,
  text,
  state: 'broken',
  fix,
});
