// @module-tag slow
import { usePilot } from '@nexus/testkit';
import { expect, test } from 'vitest';

const { ok, site } = usePilot({ env: { MCP_TOOL_TIMEOUT_MS: '10000' } });

test('a list that takes longer than one call to scroll through is finished by the cursor', async () => {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  // Each screen of rows comes slowly, until the first call has given up.
  const slow = site.route('/rows', async (_, response) => {
    await Promise.race([released, new Promise((resolve) => setTimeout(resolve, 700))]);
    response.end();
  });
  const url = site.page(`<div id="pane" style="height: 300px; overflow: auto">
    <ul id="list" style="height: 6000px; margin: 0; position: relative"></ul></div><script>
      function draw() {
        const first = Math.min(Math.floor(pane.scrollTop / 30), 188);
        list.innerHTML = Array.from({ length: 12 }, (_, index) => first + index)
          .map((id) => '<li style="position: absolute; height: 30px; top: ' + id * 30 + 'px">Row ' + id).join('');
      }
      // An answer holds only the rows that it was asked for.
      pane.onscroll = async () => {
        const asked = pane.scrollTop;
        await fetch('${slow}', { method: 'POST' });
        if (pane.scrollTop === asked) draw();
      };
      draw();
    </script>`);
  await ok('browser_navigate', { url });

  let { text } = await ok('browser_extract', { format: 'csv' });
  expect(text).toMatch(/\d+ rows read so far/);
  release();
  while (text.includes('so far'))
    ({ text } = await ok('browser_extract', { cursor: /cursor="(\w+)"/.exec(text)?.[1] }));

  expect(text.match(/(?<=^Row )\d+/gm)?.map(Number)).toEqual([...Array(200).keys()]);
}, 60_000);
