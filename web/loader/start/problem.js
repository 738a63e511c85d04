// What a page shows while it starts, and what it says if it cannot start or go on.
import { embedding } from "../host/embedding.js";
import { embedded, parsed } from "../visit/visit.js";
import { _, inEnglish } from "../visit/words.js";

// Whole sentences for each page, so that they can be translated.
const OF_THE_GAME = {
  cannotStart: () => _("The game could not start."),
  crashed: () => _("Something went wrong. Retry reloads the page and picks up your last saved move."),
  tooOld: () => _("The game cannot start: this browser is too old, or has WebAssembly turned off. Update it, or try another."),
  onDisk: () =>
    _("The game cannot start from a file on disk, because browsers block Python there. Run “python3 build.py serve” or “clock-solitaire serve”, or put it on a web server."),
};
const OF_THE_LAB = {
  cannotStart: () => _("The lab could not start."),
  crashed: () => _("Something went wrong. Retry reloads the page."),
  tooOld: () => _("The lab cannot start: this browser is too old, or has WebAssembly turned off. Update it, or try another."),
  onDisk: () =>
    _("The lab cannot start from a file on disk, because browsers block Python there. Run “python3 build.py serve” or “clock-solitaire serve”, or put it on a web server."),
};
export const PROBLEMS = BUILD.entry === "lab.main" ? OF_THE_LAB : OF_THE_GAME;

const page = document.documentElement.dataset;
const element = (id) => document.getElementById(id);

/** Retry is offered if there is something to do `beforeReloading`, however little. */
export function showProblem(message, beforeReloading) {
  if (embedded) embedding.tellParent(JSON.stringify({ type: "error", message: inEnglish(message) }));
  element("problem").textContent = message;
  element("notice").hidden = false;
  element("retry").hidden = !beforeReloading;
  element("retry").onclick = async () => {
    element("retry").textContent = _("One moment…");
    await beforeReloading();
    location.reload();
  };
}

export async function cannotStart(message, beforeReloading) {
  await parsed;
  page.state = "error";
  showProblem(message, beforeReloading);
}

/** It also takes back any word of a stall. */
export async function showLoading(share) {
  await parsed;
  if (page.state === "error") {
    page.state = "loading";
    element("notice").hidden = element("retry").hidden = true;
  }
  // The last tenth is Python's own start.
  if (share) element("progress").setAttribute("value", (share * 0.9).toFixed(3));
}
