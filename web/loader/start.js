// Chooses a runtime and starts it, falling back to the other or to a message.
import { download, DownloadError, forgetBadCopies } from "./download.js";
import { isCached, keepForOffline, takeAnyUpdate } from "./offline.js";
import { runPython } from "./pyscript.js";
import { asked, embedded, saved } from "./visit.js";
import * as waiting from "./waiting.js";
import { _ } from "./words.js";

const FULL = "pyodide";
const LIGHT = "micropython";
const OFFER_AFTER_MS = 2_000;
const START_LIMIT_MS = 60_000;

const page = document.documentElement.dataset;
const shipped = Object.keys(BUILD.runtimes);
const firstShipped = (...names) => names.find((name) => shipped.includes(name));
const named = firstShipped(asked.runtime);
const failed = new Set();
let parsed;
let current;
let choseLight = false;

export const startup = {
  choseLight: () => choseLight,
  /** Python calls this first. A runtime that was given up on is turned away. */
  claim(name) {
    if (name !== page.runtime || current.signal.aborted) return false;
    waiting.stopWaiting();
    return true;
  },
  ready() {
    current.abort();
    const crashed = _("Something went wrong. Retry reloads the page and picks up your last saved move.");
    addEventListener("error", () => waiting.showProblem(crashed, reload));
    if (!embedded) keepForOffline(page.runtime);
  },
};

const reload = () => location.reload();

function preferred() {
  const { saveData, effectiveType } = navigator.connection ?? {};
  const sparing = saveData || ["slow-2g", "2g", "3g"].includes(effectiveType);
  return firstShipped(named, saved("settings", "runtime"), sparing ? LIGHT : FULL, ...shipped);
}

function quickStart() {
  choseLight = true;
  globalThis.clockHost.dropParameter("runtime");
  attempt(LIGHT);
}

async function fail(name, error) {
  failed.add(name);
  await parsed;
  const other = shipped.find((runtime) => !failed.has(runtime));
  // A light visit never downloads Pyodide, but offline it may be all that there is.
  if (other && !named && (other === LIGHT || (await isCached(other)))) return attempt(other);
  page.state = "error";
  const cause = error instanceof DownloadError ? error.message : _("Python would not run in this browser.");
  waiting.withdrawOffer();
  if (other === LIGHT) waiting.offerQuickStart(quickStart);
  waiting.showProblem([_("The game could not start."), cause, _("Check your connection, then retry.")].join(" "), async () => {
    await forgetBadCopies(BUILD.runtimes[name].files, error);
    if (!embedded) await takeAnyUpdate(name);
    reload();
  });
}

async function attempt(name) {
  current?.abort();
  const { signal } = (current = new AbortController());
  const after = (milliseconds, action) => {
    const timer = setTimeout(action, milliseconds);
    signal.addEventListener("abort", () => clearTimeout(timer));
    return timer;
  };
  const giveUp = (error) => {
    if (signal.aborted) return;
    current.abort();
    fail(name, error);
  };
  const report = (error) => {
    console.error(error);
    giveUp(error);
  };
  page.runtime = name;
  page.state = "loading";
  waiting.withdrawOffer();
  const mayOffer = name === FULL && !named && shipped.includes(LIGHT);
  const offer = mayOffer && after(OFFER_AFTER_MS, () => parsed.then(() => waiting.offerQuickStart(quickStart)));
  try {
    const responses = await download(BUILD.runtimes[name].files, signal, (share) =>
      waiting.showProgress(share * 0.9),
    );
    await parsed;
    if (signal.aborted) return;
    clearTimeout(offer);
    waiting.withdrawOffer();
    waiting.showProgress(0.9);
    after(START_LIMIT_MS, giveUp);
    addEventListener("unhandledrejection", ({ reason }) => giveUp(reason), { signal });
    await runPython(name, responses).catch(report);
    giveUp(new Error("Python did not say that it was ready"));
  } catch (error) {
    giveUp(error);
  }
}

export function start(documentParsed) {
  parsed = documentParsed.then(waiting.acceptEarlyTap);
  const obstacle =
    (location.protocol === "file:" &&
      _("The game cannot start from a file on disk, because browsers block Python there. Run “python3 build.py serve” or “clock-solitaire serve”, or put it on a web server.")) ||
    (!(globalThis.WebAssembly && globalThis.DecompressionStream) &&
      _("The game cannot start: this browser is too old, or has WebAssembly turned off. Update it, or try another."));
  if (!obstacle) return attempt(preferred());
  page.runtime = preferred();
  page.state = "error";
  parsed.then(() => waiting.showProblem(obstacle));
}
