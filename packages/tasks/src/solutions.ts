import { type Agent, read } from './agent.js';
import type { Solutions } from './tasks.js';

const js = JSON.stringify;

/** How our tools do the tasks, in the benchmark and in the tests. The code is as terse as that of the peers. */
export function ourSolutions(agent: Agent): Solutions {
  const run = (code: string) => agent.call('browser_run', { code });
  const lines = (pattern: RegExp) => `.text.match(${pattern}).join('\\n')`;
  /** Opens the page, and shows only the parts of its outline that match. */
  const look = (url: string, pattern: RegExp) =>
    run(`return(await browser.navigate({url:'${url}'}))${lines(pattern)}`);

  return {
    async issues({ url, issues }) {
      await look(url, /textbox.*|button.*issue.*/gi);
      const created = await run(
        `let r;for(const[t,b]of ${js(issues)}){await browser.navigate({url:'${url}'});` +
          `r=await browser.fill_form({fields:[{target:'Title',value:t},{target:'Leave a comment',value:b}],` +
          `submit:'Create Issue'})}return r.data.page.url`,
      );
      return read(created, /issues\/(\d+)/);
    },

    async csv({ url }) {
      await run(
        `await browser.navigate({url:'${url}'});return(await browser.find({query:'next'})).data.body`,
      );
      const saved = await run(
        `return(await browser.extract({next:'Next',format:'csv',save:true})).data.path`,
      );
      return read(saved, /^(.+\.csv)$/m);
    },

    async pull({ url, title, labels }) {
      const page = await look(url, /button.*pull request.*/gi);
      const form = await run(
        `return(await browser.click({target:'${read(page, /\[(e\d+)/)}'}))${lines(/(textbox|combobox|button.*Pull Request).*/g)}`,
      );
      const ref = (line: string) => read(form, new RegExp(`^(?=.*${line}).*\\[(e\\d+)`, 'm'));
      const created = await run(
        `return(await browser.fill_form({fields:[{target:'${ref('"Title"')}',value:'${title}'},` +
          `{target:'${ref('"Labels"')}',value:${js(labels)}}],submit:'${ref('"Create Pull Request"')}'})).data.page.url`,
      );
      return read(created, /pulls\/(\d+)/);
    },

    async notebook({ url, source, label }) {
      const page = await run(
        `await browser.navigate({url:'${url}'});await browser.wait({text:'Idle',timeoutMs:6e4});` +
          `return(await browser.read_page())${lines(/textbox.*/g)}`,
      );
      const output = await run(
        `await browser.type({target:'${read(page, /\[(e\d+)/)}',text:${js(source)},paste:true});` +
          `await browser.press_key({key:'Shift+Enter'});await browser.wait({text:'${label}'});` +
          `await browser.press_key({key:'Mod+s'});return(await browser.read_page()).text.match(/${label}.*/)[0]`,
      );
      return read(output, /sold: (\d+)/);
    },

    async pdf({ url, invoice }) {
      const found = await run(
        `await browser.navigate({url:'${url}'});` +
          `return(await browser.get_page_text()).text.match(/${invoice}[^]{0,40}/)[0]`,
      );
      return read(found, /due: (\d+)/);
    },
  };
}
