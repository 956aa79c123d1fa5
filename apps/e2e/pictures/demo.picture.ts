import { copyFile, stat } from 'node:fs/promises';
import { usePilot } from '@nexus/testkit';
import { expect, test } from 'vitest';

const { ok, site } = usePilot();
const GIF = new URL('../../../docs/images/demo.gif', import.meta.url);

const BOOKING = `<!doctype html><title>Book a table</title><style>
  * { box-sizing: border-box; font: inherit; caret-color: transparent }
  body { margin: 0; font: 16px/1.4 Inter, system-ui, sans-serif; color: #1e293b; background: #eef2f7 }
  header { padding: 16px 40px; background: #fff; border-bottom: 1px solid #dbe2ea; font-weight: 700; color: #0f766e }
  main { display: grid; grid-template-columns: 3fr 2fr; gap: 24px; padding: 28px 40px }
  form, aside { padding: 24px; background: #fff; border: 1px solid #dbe2ea; border-radius: 12px }
  h1, h2 { margin: 0 0 16px; font-size: 20px; font-weight: 700 }
  label, legend { display: block; padding: 0; font-size: 14px; color: #475569 }
  #guest { width: 100%; margin: 6px 0 16px; padding: 9px 12px; border: 1px solid #cbd5e1; border-radius: 8px; font-size: 16px }
  fieldset { display: flex; gap: 8px; margin: 0 0 16px; padding: 6px 0 0; border: 0 }
  button { flex: 1; padding: 9px; border: 1px solid #cbd5e1; border-radius: 8px; background: #fff; color: inherit }
  [aria-pressed=true] { border-color: #0f766e; background: #ccfbf1 }
  #book { width: 100%; margin-top: 18px; border: 0; background: #0f766e; color: #fff; font-weight: 700 }
  :focus { outline: 2px solid #14b8a6; outline-offset: 1px; accent-color: #0f766e }
  dl { display: grid; grid-template-columns: auto 1fr; gap: 12px; margin: 0 } dt { color: #64748b } dd { margin: 0; text-align: right }
  #done { margin: 28px 0 0; padding: 14px; border-radius: 8px; background: #dcfce7; color: #166534; font-weight: 700; text-align: center }
  #terrace { accent-color: #0f766e }
  </style><header>Harbour Kitchen</header><main>
  <form onsubmit="event.preventDefault(); done.hidden = false"><h1>Book a table</h1>
    <label>Booking name <input id="guest" autocomplete="off" spellcheck="false" oninput="who.textContent = value"></label>
    <fieldset><legend>Time</legend>${['18:00', '18:45', '19:30', '20:15']
      .map(
        (time) =>
          `<button type="button" onclick="ariaPressed = true; hour.textContent = textContent">${time}</button>`,
      )
      .join('')}</fieldset>
    <label><input id="terrace" type="checkbox" onchange="where.textContent = 'Terrace'"> On the terrace</label>
    <button id="book">Reserve</button></form>
  <aside><h2>Your table</h2><dl><dt>For<dd id="who">–<dt>At<dd id="hour">–<dt>Seats<dd id="where">Inside</dl>
    <p id="done" role="status" hidden>Reserved. See you tonight!</p></aside></main>`;

test('records an agent booking a table', async () => {
  await ok('browser_navigate', { url: site.page(BOOKING, { host: 'harbour.test', path: '/book' }) });
  await ok('browser_emulate', { width: 800, height: 460 });
  await ok('browser_record', { action: 'start' });
  await ok('browser_type', { target: 'Booking name', text: 'Design team' });
  for (const target of ['19:30', 'On the terrace', 'Reserve']) await ok('browser_click', { target });
  const { path } = JSON.parse((await ok('browser_record', { action: 'stop' })).text);
  expect((await stat(path)).size).toBeLessThan(400_000);
  await copyFile(path, GIF);
});
