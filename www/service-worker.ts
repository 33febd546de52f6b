// Serves one whole release from the cache. The build puts RELEASE in front of this file.
//
// A newer release waits until no tab uses this one, or until a page asks for it, so a page never mixes
// the files of two.

declare const RELEASE: { version: string; files: string[] };

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

// Several copies of the site may share an origin.
const prefix = `mazelab ${worker.registration.scope} `;
const cacheName = prefix + RELEASE.version;

worker.addEventListener("install", (event) => {
  const requests = RELEASE.files.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(requests)));
});

worker.addEventListener("message", () => worker.skipWaiting());

/** Notes that this release is the active one, and returns the cache name of the one that was. */
async function recordTakeover(): Promise<string | undefined> {
  const notes = await caches.open("mazelab");
  const before = await (await notes.match("active-release"))?.text();
  await notes.put("active-release", new Response(cacheName));
  return before;
}

worker.addEventListener("activate", (event) => {
  const tidy = async () => {
    // The release that was active stays, for a tab that is still on it. Others may have been fetched since
    // and never used. Names come oldest first, and any after ours is a release that is being fetched.
    const before = await recordTakeover();
    const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
    const unused = names.slice(0, names.indexOf(cacheName)).filter((name) => name !== before);
    await Promise.all(unused.map((name) => caches.delete(name)));
    await worker.clients.claim();
  };
  event.waitUntil(tidy());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const respond = async () => {
    const isPage = request.url.replace(/(index\.html)?([?#].*)?$/, "") === worker.registration.scope;
    const current = await caches.match(isPage ? "./" : request, { cacheName, ignoreVary: true });
    return current ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
  };
  if (request.method === "GET") event.respondWith(respond());
});

export {};
