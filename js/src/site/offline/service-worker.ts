// Keeps the site's pages for use with no network. It is installed only once it has a whole build.

import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

/** scripts/lite/offline.py puts this first. */
declare const site: {
  build: string;
  files: { url: string; revision: string | null; integrity?: string }[];
  unreachable: string;
};
/** The little of a service worker's scope that is used, since its types clash with a page's. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { matchAll(options: object): Promise<{ url: string }[]> };
  addEventListener(type: string, listener: (event: ExtendableEvent & MessageEvent) => void): void;
  importScripts(address: string): void;
};
declare global {
  interface ExtendableEvent extends Event {
    waitUntil(work: Promise<unknown>): void;
  }
}

const LONGEST_WAIT = 30_000;
const root = self.registration.scope;
const cacheName = `monojr ${root}`; // two sites may share a server

/** While a site is being uploaded, the server may still have another build's page. */
async function ifOurs({ request, response }: { request: Request; response: Response }) {
  const isPage = precache.getCacheKeyForURL(request.url)?.endsWith(site.build); // its revision
  const foreign = isPage && !(await response.clone().text()).includes(site.build);
  return response.ok && !foreign ? response : null;
}

const precache: PrecacheController = new PrecacheController({
  cacheName,
  plugins: [{ cacheWillUpdate: ifOurs }],
});
precache.addToCacheList(site.files);
self.addEventListener("install", precache.install);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] }));

// A page that is open keeps asking for its own build's files, which the server may have lost.
// A notebook's packages keep their names, and it cannot start if a cache mixes those of two builds.
registerRoute(
  ({ url }) => url.href.startsWith(`${root}static/`),
  async ({ request }) =>
    (await caches.match(request, { cacheName })) ?? fetch(request, { cache: "no-cache" }),
);

/** Each page says which build it is, and is told which is kept. */
async function answer(event: ExtendableEvent & MessageEvent): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = tabs.filter(({ url }) => url.startsWith(root)).length === 1;
  const { installing, waiting } = self.registration;
  // Workbox would delete other builds' files as it takes over. This waits until none is in use.
  if (event.data === site.build && alone && !installing && !waiting) await precache.activate(event);
  event.source?.postMessage(site.build);
}
self.addEventListener("message", (event) => event.waitUntil(answer(event)));

// With no network, JupyterLite would start from the browser's cache and never finish.
registerRoute(
  ({ request, url }) => request.mode === "navigate" && url.href.startsWith(`${root}lab/`),
  ({ request }) =>
    fetch(request, { cache: "no-cache", signal: AbortSignal.timeout(LONGEST_WAIT) }).catch(() => {
      const headers = { "Content-Type": "text/html" };
      return new Response(site.unreachable.replaceAll("$root", root), { headers });
    }),
);

// A scope has one worker. JupyterLite's gives a notebook its files, and makes this take over at once.
self.importScripts("service-worker.js");
