/** Keeps one whole release in a cache of its own, and answers from it. See docs/offline.md. */
import type { Release, ToServiceWorker } from './protocol.ts';
import type { ServiceWorkerScope } from './service-worker-scope.ts';

declare const self: ServiceWorkerScope;
/** Defined by the build. */
declare const RELEASE: Release;

const { scope } = self.registration;
/** No URL holds a space, so this is never the prefix of a copy in a folder below. */
const CACHE_PREFIX = `nqueens ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE.id;

/** A file here is named after its content, so it is the same in every release that has it. */
const isHashed = (path: string) => path.startsWith('assets/');

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));

async function findInAnyRelease(path: string): Promise<Response | undefined> {
  for (const cacheName of await ownCaches()) {
    const response = await caches.match(scope + path, { cacheName });
    if (response) return response;
  }
  return undefined;
}

async function download(path: string, integrity: string): Promise<Response> {
  const get = (cache: RequestCache) => fetch(scope + path, { integrity, cache });
  // The browser's cache saves fetching the wasm twice, but may hold another release's file.
  const response = await get('default').catch(() => get('reload'));
  // A copy, since a response that was redirected may not answer a navigation.
  return new Response(await response.blob(), { headers: response.headers });
}

/** Nothing is stored until all has arrived, and a rejection leaves the present release in place. */
async function install(): Promise<void> {
  const arrived = await Promise.all(
    Object.entries(RELEASE.files).map(async ([path, integrity]) => {
      const kept = isHashed(path) ? await findInAnyRelease(path) : undefined;
      return { path, response: kept ?? (await download(path, integrity)) };
    }),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(arrived.map(({ path, response }) => cache.put(scope + path, response)));
}

/** Another open tab may run an earlier release, and have yet to load some of its files. */
async function tidy(): Promise<void> {
  const others = (await ownCaches()).filter((name) => name !== CACHE);
  const tabs = await self.clients.matchAll();
  if (tabs.length > 1 || self.registration.installing || self.registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function answer(path: string, request: Request): Promise<Response> {
  const kept = isHashed(path)
    ? await findInAnyRelease(path)
    : await caches.match(scope + path, { cacheName: CACHE });
  return kept ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));

// Claimed, the tab of the first visit needs no reload to outlive the server.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  const message = event.data as ToServiceWorker;
  if (message === 'take-over') event.waitUntil(self.skipWaiting());
  else if (message === 'tidy') event.waitUntil(tidy());
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const asked = request.url.slice(scope.length).replace(/[?#].*/, '');
  const path = asked.replace(/^$|\/$/, '$&index.html');
  if (isHashed(path) || Object.hasOwn(RELEASE.files, path)) {
    event.respondWith(answer(path, request));
  } else if (Object.hasOwn(RELEASE.files, `${path}/index.html`)) {
    // A page's links are relative to its folder, so its address needs the slash.
    event.respondWith(Promise.resolve(Response.redirect(`${scope}${path}/`)));
  }
});
