// Shows a menu under a login field that has the focus, as password managers do: a frame of the extension, in a closed
// shadow root. A page picks further habits of real ones with <html data-manager="…">:
//   late      the menu comes 150 ms after the focus
//   eager     each key builds it anew
//   reused    one frame serves all fields, and is never built again
//   stubborn  a frame that is taken away is replaced at once
//   scripted  the frame has no src, and is sent to its page by a script
//   open      the shadow root is open, and has a heading beside the frame
//   embedded  the menu is an <object>
//   standing  a frame is there from the start, and stays

const MENU = chrome.runtime.getURL('menu.html');
const has = (habit) => document.documentElement?.getAttribute('data-manager')?.includes(habit);
let host;
let field;

function addFrame(root) {
  const frame = document.createElement(has('embedded') ? 'object' : 'iframe');
  frame.style.cssText = 'width: 100%; height: 100%; border: 0';
  if (!has('scripted')) frame[has('embedded') ? 'data' : 'src'] = MENU;
  root.append(frame);
  if (has('scripted')) frame.contentWindow.location.href = MENU;
}

function build(place) {
  const built = document.createElement('vault-menu');
  const root = built.attachShadow({ mode: has('open') ? 'open' : 'closed' });
  if (has('open')) root.innerHTML = '<b>Your vault</b>';
  built.style.cssText = place;
  document.body.append(built);
  addFrame(root);
  if (has('stubborn'))
    new MutationObserver(() => root.firstChild || addFrame(root)).observe(root, { childList: true });
  return built;
}

function show() {
  if (!field) return;
  const { left, bottom } = field.getBoundingClientRect();
  const place = `position: fixed; z-index: 2147483647; left: ${left}px; top: ${bottom}px; width: 240px; height: 90px`;
  host?.remove();
  if (!host || !has('reused')) host = build(place);
  else document.body.append(Object.assign(host, { style: place }));
}

function isLoginField(element) {
  return (
    element instanceof HTMLInputElement &&
    /^(text|email|password)$/.test(element.type) &&
    !!(element.form ?? document).querySelector('input[type=password]')
  );
}

addEventListener('focusin', (event) => {
  const [target] = event.composedPath();
  if (target === host) return;
  host?.remove();
  field = isLoginField(target) ? target : undefined;
  if (has('late')) setTimeout(show, 150);
  else show();
});
addEventListener('input', (event) => event.isTrusted && has('eager') && show());
addEventListener('DOMContentLoaded', () => {
  if (has('standing')) build('position: fixed; right: 0; bottom: 0; width: 60px; height: 60px');
});
addEventListener('message', ({ origin, data }) => {
  if (origin !== new URL(MENU).origin || data.vault !== 'fill') return;
  for (const input of (field?.form ?? document).querySelectorAll('input'))
    if (isLoginField(input)) input.value = input.type === 'password' ? 'from-the-vault' : 'ada';
});
