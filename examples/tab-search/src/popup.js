const form = document.querySelector('form');
const output = document.querySelector('output');

async function showStatus() {
  const { status = '' } = await chrome.storage.session.get('status');
  output?.replaceChildren(String(status));
}

form?.addEventListener('submit', async (event) => {
  event.preventDefault();
  await chrome.storage.local.set({ brokerUrl: new FormData(form).get('brokerUrl') });
  await chrome.runtime.sendMessage('connect');
});
chrome.storage.session.onChanged.addListener(showStatus);
void showStatus();
