// The page's side of service-worker.js.
import { _ } from "./words.js";

const NOTE_MS = 8_000;
const UPDATE_LIMIT_MS = 10_000;

export async function fromCache(url) {
  try {
    return navigator.serviceWorker.controller ? await caches.match(url, { ignoreVary: true }) : undefined;
  } catch {
    return undefined;
  }
}

export async function isCached(runtime) {
  const { files } = BUILD.runtimes[runtime];
  return (await Promise.all(files.map(({ url }) => fromCache(url)))).every(Boolean);
}

function sayReady(isNews) {
  document.getElementById("offline-state").textContent = _("Ready for offline play.");
  document.documentElement.dataset.offline = "ready";
  if (!isNews) return;
  const note = document.getElementById("offline-note");
  note.textContent = _("Ready offline");
  setTimeout(() => (note.textContent = ""), NOTE_MS);
}

/** Has every worker, now or once installed, keep this runtime. An update then takes over. */
async function admitWorkers(runtime) {
  const registration = await navigator.serviceWorker.register("sw.js");
  const keep = (worker) => worker?.postMessage({ keep: runtime });
  const admit = () => {
    const worker = registration.installing;
    worker?.addEventListener("statechange", () => worker.state === "installed" && keep(worker));
  };
  registration.addEventListener("updatefound", admit);
  admit();
  keep(registration.waiting);
  keep(registration.active);
  if (navigator.serviceWorker.controller) await registration.update();
  return registration;
}

// Called once this page has all its files, so that an update can take nothing from it.
export async function keepForOffline(runtime) {
  try {
    const isNews = !navigator.serviceWorker.controller;
    navigator.serviceWorker.onmessage = ({ data }) => data === "kept" && sayReady(isNews);
    await admitWorkers(runtime);
  } catch {
    // Offline already, or workers are denied here. The game plays all the same.
  }
}

/** Before a retry: the cached build may be the trouble, and a newer one the cure. */
export async function takeAnyUpdate(runtime) {
  try {
    if (!navigator.serviceWorker.controller) return;
    const taken = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    const update = admitWorkers(runtime).then(({ installing, waiting }) => (installing ?? waiting) && taken);
    await Promise.race([update, new Promise((resolve) => setTimeout(resolve, UPDATE_LIMIT_MS))]);
  } catch {
    // The retry goes ahead with what there is.
  }
}
