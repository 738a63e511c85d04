// Offline play. Each build has a cache of its own, filled and checked before the build is used.
// Every file that the page loads has its content's hash in its address, so builds cannot mix.
const SCOPE = registration.scope;
const PREFIX = `clock-solitaire:${SCOPE}:`;
const CACHE = PREFIX + BUILD.version;
const absolute = (url) => new URL(url, SCOPE).href;
const runtimeFiles = new Set(Object.values(BUILD.runtimes).flat().map(({ url }) => absolute(url)));

const FOLDERS = Object.keys(BUILD.folders);

/** The address that a file is kept under. Hosts may drop ".html", or lower the case of a language's folder. */
function keyOf(url) {
  const path = absolute(url).slice(SCOPE.length).split(/[?#]/)[0].replace(/(index)?\.html$/, "");
  const folder = FOLDERS.find((each) => each && path.toLowerCase().startsWith(each.toLowerCase())) ?? "";
  return SCOPE + folder + path.slice(folder.length);
}

// The example page is not kept, so offline it leads back to the game.
const PAGES = [...FOLDERS.flatMap((folder) => BUILD.pages.map((name) => folder + name)), "example/"].map(keyOf);
const cached = (url) => caches.match(keyOf(url), { cacheName: CACHE, ignoreVary: true });
// A copy, because a response that was redirected cannot answer a navigation.
const copyOf = async (response) => new Response(await response.blob(), { headers: response.headers });

// The HTTP cache first, so that nothing is downloaded twice, but never a stale or broken copy.
async function fetchChecked(url, options, isRight) {
  for (const cache of ["force-cache", "reload"]) {
    const response = await fetch(url, { ...options, cache, priority: "low" }).catch(() => undefined);
    if (response?.ok && (await isRight(response))) return response;
  }
  throw new Error(`${url} is not part of this build`);
}

/** The address, parameters and all, that an open tab loaded this page by. The HTTP cache has it under that. */
async function asVisited(url) {
  const open = (await clients.matchAll({ includeUncontrolled: true })).map((client) => client.url);
  const atRoot = open.map((each) => SCOPE + each.slice(SCOPE.length).replace(/^[\w-]+\//, ""));
  return [...open, ...atRoot].find((each) => keyOf(each) === keyOf(url)) ?? url;
}

// Hosts may add to a page, so it is known by its version and not by a hash.
const isOfThisBuild = async (page) => (await page.clone().text()).includes(BUILD.version);
const fetchPage = async (url) => copyOf(await fetchChecked(await asVisited(url), {}, isOfThisBuild));

// An address with a hash in it means the same file in any build's cache.
const keptEarlier = (url) => /^(assets|runtime)\//.test(url) && caches.match(url, { ignoreVary: true });

async function keepFile({ url, integrity }) {
  const cache = await caches.open(CACHE);
  if (await cached(url)) return;
  if (!integrity) return cache.put(keyOf(url), await fetchPage(url));
  // A script of the wrong type has the right hash, and would never run.
  const runs = (response) => !url.endsWith(".js") || /javascript/.test(response.headers.get("Content-Type"));
  const earlier = await keptEarlier(url);
  await cache.put(url, earlier && runs(earlier) ? earlier : await fetchChecked(url, { integrity }, runs));
}

// Every tab asks, but a file must be fetched only once.
const coming = new Map();

function keep(files) {
  for (const file of files.filter(({ url }) => !coming.has(url))) {
    coming.set(file.url, keepFile(file).finally(() => coming.delete(file.url)));
  }
  return Promise.all(files.map(({ url }) => coming.get(url)));
}

// It tells the next build's worker which languages this player reads.
const mark = (folder) => `kept/pages/${folder}`;

async function keepLanguage(folder) {
  // The game's page at the root is kept for every language, and last of all.
  const pages = BUILD.pages.map((name) => ({ url: folder + name })).filter(({ url }) => url !== "index.html");
  await keep([...BUILD.folders[folder], ...pages]);
  await (await caches.open(CACHE)).put(mark(folder), new Response());
  if (folder === "en/") await keepLanguage(""); // A reader of English is not sent on from the root.
}

/** An update never waits for Pyodide, since a browser may stop a worker in the middle of a long download. */
async function keepWhatAnUpdateNeeds() {
  await keep(BUILD.runtimes.micropython);
  for (const file of BUILD.runtimes.pyodide ?? []) {
    if (await keptEarlier(file.url)) await keep([file]);
  }
}

async function install() {
  const page = await fetchPage("index.html");
  await keep(BUILD.shell);
  for (const folder of FOLDERS) {
    if (await caches.match(mark(folder))) await keepLanguage(folder);
  }
  if (registration.active) await keepWhatAnUpdateNeeds();
  await (await caches.open(CACHE)).put(SCOPE, page);
}

async function removeOldCaches() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/** Offline, a language that was never visited gives way to one that was. */
async function inKeptLanguage(url, error) {
  for (const folder of FOLDERS) {
    if (!(await cached(mark(folder)))) continue;
    const { pathname, search } = new URL(url);
    // Of two, the first `lang` counts.
    return Response.redirect(absolute(`./${folder}${pathname.split("/").pop()}?lang=${folder.slice(0, -1) || "en"}&${search.slice(1)}`));
  }
  throw error;
}

async function answerPage(request) {
  const page = await cached(request.url);
  if (!page) return fetch(request).catch((error) => inKeptLanguage(request.url, error));
  // Only our own `serve` is asked first, so that an edit shows at once.
  const live = page.headers.has("X-Live") && (await fetch(request).catch(() => undefined));
  return live?.ok ? live : page;
}

async function answerFile(request) {
  const file = await cached(request.url);
  if (file) return file;
  if (!runtimeFiles.has(request.url)) return fetch(request);
  // An empty answer sends the loader to the other runtime without an error in the console.
  const nothing = { status: 204, headers: { "Content-Type": "text/javascript" } };
  return fetch(request).catch(() => new Response(null, nothing));
}

// A failed install leaves nothing behind that a page could take for a checked copy of its own.
addEventListener("install", (event) =>
  event.waitUntil(install().catch((error) => caches.delete(CACHE).then(() => Promise.reject(error)))),
);

addEventListener("activate", (event) => event.waitUntil(removeOldCaches().then(() => clients.claim())));

// A page sends this once it is playing, and so needs no more files of its own build.
addEventListener("message", (event) => {
  const { keep: name, folder, next } = event.data ?? {};
  if (typeof name !== "string") return;
  const finish = async () => {
    // Another site on this origin may have emptied the cache.
    if (!(await cached(SCOPE))) await install();
    await keep(BUILD.runtimes[name] ?? BUILD.runtimes.micropython);
    await keepLanguage(FOLDERS.includes(folder) ? folder : "");
    await skipWaiting();
    event.source.postMessage("kept");
    await keep(BUILD.runtimes[next] ?? []);
  };
  // Whatever has not come, the next visit asks for again.
  event.waitUntil(finish().catch(() => {}));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  const wantsPage = request.mode === "navigate" && PAGES.includes(keyOf(request.url));
  event.respondWith(wantsPage ? answerPage(request) : answerFile(request));
});
