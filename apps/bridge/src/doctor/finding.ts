/** What one check found. A warning does not stop a call; a broken link does, and ends the examination. */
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
