import { usePilot } from '@nexus/testkit';

/** A pilot with short ways to open a form that records what it sends, and to fill it. */
export function useFormPilot() {
  const { call, ok, site } = usePilot();
  const open = (html: string) => ok('browser_navigate', { url: site.page(html) });
  const form = (html: string) =>
    open(
      `<form onsubmit="record([...new FormData(this)].join(' ')); this.append('Sent'); return false">${html}<p><button>Send</button></form>`,
    );
  const fill = async (values: Record<string, unknown>, submit?: string) => {
    const fields = Object.entries(values).map(([target, value]) => ({ target, value }));
    return (await call('browser_fill_form', { fields, submit })).text;
  };
  const type = async (args: Record<string, unknown>) => (await call('browser_type', args)).text;

  return { call, ok, site, open, form, fill, type };
}
