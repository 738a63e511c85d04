// Starts a runtime, falling back to the other or to a message.
import { download, replaceBadCopies, suspect } from "./download.js";
import { DownloadError, findDamaged, onOurError } from "./failures.js";
import { gamesAnswered } from "./games.js";
import { keepForOffline, takeAnyUpdate } from "./offline.js";
import { runPython } from "./pyscript.js";
import { chosen, FULL, fullArrivesPromptly, insteadOf, LIGHT, mayFetchFull, settled } from "./runtimes.js";
import { embedded, parsed } from "./visit.js";
import * as waiting from "./waiting.js";
import { _ } from "./words.js";

const START_LIMIT_MS = 60_000;
const UPDATE_LIMIT_MS = 10_000;

const page = document.documentElement.dataset;
const failed = new Map();
const reload = () => location.reload();
let current;
let fetchTheRest;
let stepping;
export let faces;

async function stepUntilDone(step) {
  do await new Promise((resolve) => setTimeout(resolve));
  while (!step());
}

export const startup = {
  /** Python calls this first. A runtime that was given up on is turned away. */
  claim(name) {
    if (name !== page.runtime || current.signal.aborted) return false;
    waiting.stopWaiting();
    return true;
  },
  /** Python has a very long game to replay first, and the page must answer meanwhile. */
  startInSteps: (step) => void (stepping = stepUntilDone(step)),
  ready() {
    current.abort();
    const crashed = _("Something went wrong. Retry reloads the page and picks up your last saved move.");
    onOurError(() => waiting.showProblem(crashed, reload));
    if (embedded) return;
    // Only once this page has all its files, so that an update can take nothing from it.
    setTimeout(() => fetchTheRest().catch(() => {}).then(() => keepForOffline(page.runtime, mayFetchFull && FULL)));
  },
};

async function causeOf(name, error) {
  if (error instanceof DownloadError) return error.message;
  const damaged = await findDamaged(BUILD.runtimes[name].files);
  damaged.forEach(suspect);
  return damaged.length ? new DownloadError("damaged", damaged[0]).message : _("Its Python stopped with an error.");
}

async function fail(name, error) {
  failed.set(name, error);
  await parsed;
  const other = await insteadOf(failed);
  if (other) return attempt(other);
  const cause = await causeOf(...[...failed][0]); // The other was only a last resort.
  // The kept build may be the trouble, and a newer one the cure.
  const update = () => !embedded && takeAnyUpdate(name).then((taken) => taken && reload());
  page.state = "error";
  waiting.showProblem([_("The game could not start."), cause].join(" "), async () => {
    await replaceBadCopies();
    await Promise.race([update(), new Promise((resolve) => setTimeout(resolve, UPDATE_LIMIT_MS))]);
    reload();
  });
  update();
}

/** With no name, the connection decides. */
async function attempt(name) {
  const { signal } = (current = new AbortController());
  const giveUp = (error) => {
    if (signal.aborted) return;
    current.abort();
    fail(page.runtime, error);
  };
  const fetchAll = () => download(BUILD.runtimes[page.runtime].files, signal, waiting.showProgress);
  page.runtime = name ?? LIGHT;
  try {
    let responses = await fetchAll();
    if (!name && (await fullArrivesPromptly())) {
      page.runtime = FULL;
      responses = await fetchAll();
    }
    faces ??= await responses.get(BUILD.faces)?.text();
    responses.delete(BUILD.faces);
    await parsed;
    const limit = setTimeout(giveUp, START_LIMIT_MS);
    signal.addEventListener("abort", () => clearTimeout(limit));
    onOurError(giveUp, signal);
    await runPython(page.runtime, responses);
    await gamesAnswered();
    clearTimeout(limit);
    await stepping;
    giveUp(new Error("Python did not say that it was ready"));
  } catch (error) {
    if (!(error instanceof DownloadError)) console.error(error);
    giveUp(error);
  }
}

/** `first` runs if the page can start at all, and `later` fetches what it can do without at first. */
export async function start(first = () => {}, later = async () => {}) {
  fetchTheRest = later;
  if (page.state === "error") {
    // too-old.js has told the player, but not a page that embeds the game.
    await parsed;
    return waiting.showProblem(_("The game cannot start: this browser is too old, or has WebAssembly turned off. Update it, or try another."));
  }
  page.runtime = chosen ?? FULL;
  if (location.protocol === "file:") {
    page.state = "error";
    await parsed;
    return waiting.showProblem(
      _("The game cannot start from a file on disk, because browsers block Python there. Run “python3 build.py serve” or “clock-solitaire serve”, or put it on a web server."),
    );
  }
  first();
  attempt(await settled());
}
