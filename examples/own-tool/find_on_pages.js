// Copy this file and find_on_pages.json to NEXUS_HOME/tools.
async function search(url) {
  const { tabId } = (await browser.tabs({ action: 'open', url })).data;
  const { matches } = (await browser.find({ query: args.query, tabId })).data;
  await browser.tabs({ action: 'close', tabId });
  const names = matches.slice(0, args.limit).map(({ name }) => name);
  return `${url}: ${names.join('; ') || 'nothing'}`;
}

for (const line of await Promise.all(args.urls.map(search))) console.log(line);
