// Keeps the page's own files, so that it plays offline. The network comes first, so that a new
// release is never hidden by an old copy.

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** In milliseconds. On a network that hangs, the copy is used after this long. */
const networkTimeout = 3000;
const folder = new URL(".", location.href).href;
const addresses = SITE_FILES.map((name) => folder + name);
const languages = Object.keys(LANGUAGE_NAMES).map((code) => `${folder}tictactoe-${code}.js`);
const copies = () => caches.open(`tictactoe ${folder}`);

async function fresh(request: Request, address: string): Promise<Response> {
  // A host that sends only Last-Modified would else be believed for days.
  const response = await fetch(request, { cache: "no-cache" });
  if (response.ok) await (await copies()).put(address, response.clone()).catch(() => {});
  return response;
}

async function respond(request: Request, address: string): Promise<Response> {
  const coming = fresh(request, address);
  const copy = await (await copies()).match(address);
  if (!copy) return coming;
  // Some hosts redirect index.html to its folder, and a redirected answer cannot open a page.
  const kept = new Response(copy.body, copy);
  const late = new Promise<Response>((resolve) => setTimeout(resolve, networkTimeout, kept));
  const working = coming.then(
    (response) => (response.status < 500 ? response : kept),
    () => kept,
  );
  return Promise.race([working, late]);
}

addEventListener("install", (event) => {
  (event as WorkerEvent).waitUntil(
    copies().then((cache) =>
      cache.addAll(addresses.map((address) => new Request(address, { cache: "no-cache" }))),
    ),
  );
});

addEventListener("fetch", (event) => {
  const { request } = event as WorkerEvent;
  const bare = request.url.replace(/[?#].*/, "");
  const address = bare === folder ? `${folder}index.html` : bare;
  if (request.method === "GET" && [...addresses, ...languages].includes(address)) {
    (event as WorkerEvent).respondWith(respond(request, address));
  }
});

export {};
