self.oninstall = () => self.skipWaiting();
self.onactivate = (event) => event.waitUntil(self.registration.navigationPreload.enable());
self.onfetch = (event) => {
  const name = new URL(event.request.url).pathname.split('/').at(-1);
  if (name === 'preload') event.respondWith(event.preloadResponse);
  if (name === 'page' || name === 'data') event.respondWith(new Response('served'));
  if (name === 'journey.html') event.respondWith(fetch(event.request.url));
};
