// Offline play. Each build has a cache of its own, filled completely before the build is used.
// Every file but the page has its content's hash in its address, so builds cannot mix.
const SCOPE = registration.scope;
const PREFIX = `clock-solitaire:${SCOPE}:`;
const CACHE = PREFIX + BUILD.version;
const absolute = (url) => new URL(url, SCOPE).href;
const runtimeFiles = new Set(Object.values(BUILD.runtimes).flat().map(({ url }) => absolute(url)));

const isPage = (url) => [SCOPE, `${SCOPE}index.html`].includes(url.split(/[?#]/)[0]);
const cached = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true });

// The HTTP cache first, so that nothing is downloaded twice, but never a stale or broken copy.
async function fetchChecked(url, options, isRight = () => true) {
  for (const cache of ["force-cache", "reload"]) {
    const response = await fetch(url, { ...options, cache }).catch(() => undefined);
    if (response?.ok && (await isRight(response.clone()))) return response;
  }
  throw new Error(`${url} is not part of this build`);
}

async function keep(files) {
  const cache = await caches.open(CACHE);
  const add = async ({ url, integrity }) => {
    if (await cached(url)) return;
    const earlier = /^(assets|runtime)\//.test(url) && (await caches.match(url, { ignoreVary: true }));
    await cache.put(url, earlier || (await fetchChecked(url, { integrity })));
  };
  await Promise.all(files.map(add));
}

async function fetchPage() {
  const isThisBuild = async (page) => (await page.text()).includes(BUILD.version);
  // A first visit through a link has the page in the HTTP cache under the link's address.
  const open = await clients.matchAll({ includeUncontrolled: true });
  const address = open.map(({ url }) => url).find(isPage) ?? SCOPE;
  const page = await fetchChecked(address, {}, isThisBuild);
  // A copy, because a response that was redirected cannot answer a navigation.
  return new Response(await page.blob(), { headers: page.headers });
}

async function install() {
  const page = await fetchPage();
  await keep(BUILD.shell);
  for (const [name, files] of Object.entries(BUILD.runtimes)) {
    if (await caches.match(`kept/${name}`)) await keepRuntime(name, files);
  }
  await (await caches.open(CACHE)).put(SCOPE, page);
}

async function keepRuntime(name, files) {
  await keep(files);
  // Tells the next build's worker which runtimes this player uses.
  await (await caches.open(CACHE)).put(`kept/${name}`, new Response());
}

async function removeOldCaches() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

async function answerPage(request) {
  const page = await cached(SCOPE);
  // A host that forbids caching, as `serve` does, is asked first.
  if (page && !page.headers.get("Cache-Control")?.includes("no-cache")) return page;
  return fetch(request).catch(() => page ?? Response.error());
}

async function answerFile(request) {
  const file = await cached(request.url);
  if (file) return file;
  if (!runtimeFiles.has(request.url)) return fetch(request);
  // An empty answer sends the loader to the other runtime without an error in the console.
  const nothing = { status: 204, headers: { "Content-Type": "text/javascript" } };
  return fetch(request).catch(() => new Response(null, nothing));
}

addEventListener("install", (event) => event.waitUntil(install()));

addEventListener("activate", (event) => event.waitUntil(removeOldCaches().then(() => clients.claim())));

// A page sends this once it has started, and so needs no more files of its own build.
addEventListener("message", (event) => {
  const name = event.data?.keep;
  if (!Object.hasOwn(BUILD.runtimes, name)) return;
  const finish = async () => {
    // Another site on this origin may have emptied the cache.
    if (!(await cached(SCOPE))) await install();
    await keepRuntime(name, BUILD.runtimes[name]);
    await skipWaiting();
    event.source.postMessage("kept");
  };
  event.waitUntil(finish().catch(() => {}));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  const wantsPage = request.mode === "navigate" && isPage(request.url);
  event.respondWith(wantsPage ? answerPage(request) : answerFile(request));
});
