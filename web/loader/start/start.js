// Starts a runtime, falling back to the other or to a message.
import { keepForOffline, takeAnyUpdate } from "../offline/keeping.js";
import { fromRoot } from "../visit/site.js";
import { embedded } from "../visit/visit.js";
import { _ } from "../visit/words.js";
import { DownloadError, findDamaged, onOurError } from "./causes.js";
import { firstChoice, FULL, insteadOf, LIGHT, mayFetchFull, noteStart } from "./choose-runtime.js";
import { download } from "./download.js";
import { cannotStart, PROBLEMS, showLoading, showProblem } from "./problem.js";
import { runPython } from "./pyscript.js";

const START_LIMIT_MS = 60_000;
const MEND_LIMIT_MS = 20_000;

const page = document.documentElement.dataset;
const failed = new Map(); // each runtime that has failed, with its error
const nothing = () => {};
let current; // aborted when the attempt is over, either way
let arrivedAt;

export const startup = {
  claim(name) {
    if (name !== page.runtime || current.signal.aborted) return false;
    noteStart(name, performance.now() - arrivedAt);
    return true;
  },
  ready() {
    current.abort();
    onOurError(() => showProblem(PROBLEMS.crashed(), nothing));
    if (!embedded) setTimeout(() => keepForOffline(page.runtime, mayFetchFull() && FULL));
  },
};

const stop = (cause, beforeReloading) => cannotStart(`${PROBLEMS.cannotStart()} ${cause}`, beforeReloading);

/** The cause in words, and the files of which the HTTP cache may hold a bad copy. */
async function diagnose(name, error) {
  if (error instanceof DownloadError) return [error.message, [error.url]];
  const damaged = await findDamaged(BUILD.runtimes[name].files);
  return [damaged.length ? new DownloadError("damaged", damaged[0]).message : _("Its Python stopped with an error."), damaged];
}

async function fail(name, error) {
  failed.set(name, error);
  const other = await insteadOf([...failed.keys()]);
  if (other) return attempt(other);
  const [firstFailure] = failed; // The other runtime was only a last resort.
  const [cause, badFiles] = await diagnose(...firstFailure);
  // The kept build may be the trouble, and a newer one the cure.
  const update = () => !embedded && takeAnyUpdate(name).then((taken) => taken && location.reload());
  const fetchAfresh = async (url) => (await fetch(fromRoot(url), { cache: "reload" })).blob();
  const mend = () => Promise.allSettled([update(), ...badFiles.map(fetchAfresh)]);
  stop(cause, () => Promise.race([mend(), new Promise((resolve) => setTimeout(resolve, MEND_LIMIT_MS))]));
  update();
}

async function attempt(name) {
  const { signal } = (current = new AbortController());
  const giveUp = (error) => {
    if (signal.aborted) return;
    current.abort();
    fail(name, error);
  };
  const onStall = async (error) => ((await insteadOf([...failed.keys(), name])) === LIGHT ? giveUp(error) : stop(error.message, nothing));
  page.runtime = name;
  try {
    const responses = await download(BUILD.runtimes[name].files, { signal, onProgress: showLoading, onStall });
    await showLoading();
    arrivedAt = performance.now();
    setTimeout(giveUp, START_LIMIT_MS);
    onOurError(giveUp, signal);
    await runPython(name, responses);
    giveUp(new Error("Python did not say that it was ready"));
  } catch (error) {
    if (!(error instanceof DownloadError || signal.aborted)) console.error(error);
    giveUp(error);
  }
}

export async function start() {
  // too-old.js has told the player, but not a page that embeds the game.
  if (page.state === "error") return cannotStart(PROBLEMS.tooOld());
  page.runtime = LIGHT;
  if (location.protocol === "file:") return cannotStart(PROBLEMS.onDisk());
  attempt(await firstChoice());
}
