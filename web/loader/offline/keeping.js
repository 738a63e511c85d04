// The page's side of service-worker.js.
import { folder, fromRoot } from "../visit/site.js";

export function hasWorker() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false; // Denied, as in a sandboxed frame.
  }
}

export async function fromCache(url) {
  try {
    return hasWorker() ? await caches.match(fromRoot(url), { ignoreVary: true }) : undefined;
  } catch {
    return undefined;
  }
}

export async function isCached(runtime) {
  const { files } = BUILD.runtimes[runtime];
  return (await Promise.all(files.map(({ url }) => fromCache(url)))).every(Boolean);
}

/** Sends the message to every worker, now or once it is installed. An update then takes over. */
async function tellWorkers(message) {
  const registration = await navigator.serviceWorker.register(fromRoot("sw.js"));
  const tellOnceInstalled = () => {
    const worker = registration.installing;
    worker?.addEventListener("statechange", () => worker.state === "installed" && worker.postMessage(message));
  };
  registration.addEventListener("updatefound", tellOnceInstalled);
  tellOnceInstalled();
  registration.waiting?.postMessage(message);
  registration.active?.postMessage(message);
  if (hasWorker()) await registration.update();
  return registration;
}

/** Keeps the runtime that is playing, and then quietly fetches `next`, if any, for the next visit. */
export async function keepForOffline(runtime, next) {
  try {
    navigator.serviceWorker.onmessage = ({ data }) => data === "kept" && (document.documentElement.dataset.offline = "ready");
    await tellWorkers({ keep: runtime, folder, next });
  } catch {
    // Offline already, or workers are denied here. The game plays all the same.
  }
}

/** Resolves to true once a newer build has taken over, and to false if there is none. */
export async function takeAnyUpdate(runtime) {
  try {
    if (!hasWorker()) return false;
    const taken = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
    const { installing, waiting } = await tellWorkers({ keep: runtime, folder });
    const worker = installing ?? waiting;
    if (!worker) return false;
    const refused = new Promise((resolve) =>
      worker.addEventListener("statechange", () => worker.state === "redundant" && resolve(false)),
    );
    return Boolean(await Promise.race([taken, refused]));
  } catch {
    return false;
  }
}
