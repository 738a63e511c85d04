// The page's side of web/static/sw.js.
const NOTE_MS = 8_000;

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
  document.getElementById("offline-state").textContent = BUILD.words.offline;
  document.documentElement.dataset.offline = "ready";
  if (!isNews) return;
  const note = document.getElementById("offline-note");
  note.textContent = BUILD.words.offlineNote;
  setTimeout(() => (note.textContent = ""), NOTE_MS);
}

// Called once this page has all its files, so that an update can take nothing from it.
export async function keepForOffline(runtime) {
  try {
    const workers = navigator.serviceWorker;
    const isNews = !workers.controller;
    workers.onmessage = ({ data }) => data === "kept" && sayReady(isNews);
    const registration = await workers.register("sw.js");
    const keep = (worker) => worker?.postMessage({ keep: runtime });
    const admit = (worker) => {
      const whenInstalled = () => worker.state === "installed" && keep(worker);
      worker.addEventListener("statechange", whenInstalled);
      whenInstalled();
    };
    const admitUpdates = () => [registration.installing, registration.waiting].filter(Boolean).forEach(admit);
    registration.addEventListener("updatefound", admitUpdates);
    admitUpdates();
    keep(registration.active);
    if (!isNews) await registration.update();
  } catch {
    // Offline already, or workers are denied here. The game plays all the same.
  }
}
