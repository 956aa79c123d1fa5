import { read, type Solutions } from '@nexus/tasks';
import type { Peer } from './peer.js';

const js = JSON.stringify;

/** Gives the value of an expression in the page, after opening `url` if there is one. */
export type Evaluate = (expression: string, url?: string) => Promise<{ text: string }>;

/** The names of the page's fields, hidden ones included. */
const FIELD_NAMES = `[...document.querySelectorAll('input,textarea')].map(e=>e.name).join()`;
const FORM = `document.querySelector('[name=title]').form`;
const POST = `await(await fetch(f.action,{method:'POST',body:new FormData(f)})).text()`;

/** Asks again until the expression has a value. */
const poll = (expression: string) => `while(!(r=${expression}))await new Promise(f=>setTimeout(f,99));`;

/**
 * The tasks as code in the page, which is the shortest way for every peer. It posts forms and fetches pages directly,
 * with no clicks and no rendering.
 */
export function inPageSolutions(peer: Peer, evaluate: Evaluate): Omit<Solutions, 'pdf'> {
  const run = (statements: string, url?: string) => evaluate(`(async r=>{${statements}})()`, url);
  return {
    async issues({ url, issues }) {
      await evaluate(FIELD_NAMES, url);
      const created = await run(
        `let f=${FORM};for([f.title.value,f.content.value]of ${js(issues)})r=${POST};return r`,
      );
      return read(created, /issues\/(\d+)/);
    },

    async csv({ url, file }) {
      await evaluate(
        `[...document.links].filter(a=>a.href.startsWith(location)).slice(-6).map(a=>a.text.trim()+a.href.replace(location,' ')).join()`,
        url,
      );
      await run(
        `r='';for(let n of[1,2,3])for(let a of Document.parseHTMLUnsafe(await(await fetch('?page='+n)).text()).links){` +
          `let m=a.href.match(/issues.(\\d+)$/),t=a.text.trim();if(m&&t[0]!='#')r+=m[1]+',"'+t.replaceAll('"','""')+'"\\n'}` +
          `Object.assign(document.createElement('a'),{href:URL.createObjectURL(new Blob([r])),download:'${file}'}).click()`,
      );
      return peer.downloaded(file);
    },

    async pull({ url, title, labels }) {
      await evaluate(FIELD_NAMES, url);
      const created = await run(
        `let f=${FORM};f.title.value='${title}';` +
          `for(let l of${js(labels)})[...document.all].findLast(e=>e.textContent==l).click();return ${POST}`,
      );
      return read(created, /pulls\/(\d+)/);
    },

    async notebook({ url, source, label }) {
      await run(`${poll('/Idle/.test(document.body.innerText)')}return document.activeElement.role`, url);
      const output = await run(
        `let k=o=>document.activeElement.dispatchEvent(new KeyboardEvent('keydown',{bubbles:true,...o}));` +
          `document.execCommand('insertText',0,${js(source)});await 0;k({keyCode:13,shiftKey:true});` +
          `${poll(`document.body.innerText.match(/${label}.*/)`)}k({keyCode:83,ctrlKey:true});return r[0]`,
      );
      return read(output, /sold: (\d+)/);
    },
  };
}
