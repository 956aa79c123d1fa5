// @module-tag window
import { usePilot } from '@nexus/testkit';
import { expect, test } from 'vitest';

const { ok, site } = usePilot({ env: { NEXUS_BLOCK_SITES: 'bank.test' } });

/** Enough for many calls to meet a frame just as it moves. */
const ROUNDS = 8;

/** Each of its frames goes to the blocked site as soon as it has loaded, and comes back. */
function restlessPage(): string {
  const closed = site.page('Private words', { host: 'bank.test' });
  const open = site.page('<button>Offer</button><iframe height="60" srcdoc="Small print"></iframe>', {
    host: 'shop.test',
  });
  return site.page(
    `<h1>Shop</h1>
    <button onclick="this.value++; out.textContent = 'Added ' + this.value">Add</button><p id="out"></p>
    ${[15, 40, 90].map((ms) => `<iframe data-ms="${ms}" src="${open}"></iframe>`).join('')}
    <script>
      for (const frame of document.querySelectorAll('iframe'))
        frame.onload = () => setTimeout(() => {
          frame.contentWindow.location.replace(frame.toggleAttribute('data-away') ? '${closed}' : '${open}');
        }, frame.dataset.ms);
    </script>`,
    { host: 'shop.test' },
  );
}

test.each([
  ['browser_read_page', {}, 'Shop'],
  ['browser_get_page_text', {}, 'Shop'],
  ['browser_find', { query: 'Add' }, 'button "Add"'],
  ['browser_scroll', { direction: 'down' }, 'nothing to scroll'],
  ['browser_click', { target: 'Add' }, 'Added'],
])(
  '%s works on a page whose frames move to a blocked site meanwhile',
  { tags: 'slow', timeout: 240_000 },
  async (tool, input, expected) => {
    await ok('browser_navigate', { url: restlessPage() });
    for (let round = 0; round < ROUNDS; round++) {
      const { text } = await ok(tool, input);
      expect(text).toContain(expected);
      expect(text).not.toContain('Private');
    }
  },
);

test("a click ends as soon as another site's frame goes away under it", async () => {
  const pressed = new Promise((resolve) => site.route('/never', resolve));
  site.route('/pressed', (_, response) => pressed.then(() => response.end()));
  const stall = `const request = new XMLHttpRequest(); request.open('GET', '/never', false); request.send()`;
  const inner = site.page(`<button onclick="${stall}">Pay</button>`, { host: 'pay.test' });
  await ok('browser_navigate', {
    url: site.page(`<iframe src="${inner}"></iframe>
      <script>fetch('/pressed').then(() => document.querySelector('iframe').replaceWith('Paid'))</script>`),
  });
  expect((await ok('browser_click', { target: 'Pay' })).text).toContain('Paid');
});
