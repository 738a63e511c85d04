// What the page shows and accepts until Python is ready.
import { guards } from "./guards.js";
import { embedded, parsed } from "./visit.js";
import { _, inEnglish } from "./words.js";

const page = document.documentElement.dataset;
const element = (id) => document.getElementById(id);
const done = new AbortController();
const untilReady = { signal: done.signal };
let tapped = false;

export const wasTapped = () => tapped;

export function acceptEarlyTap() {
  const first = document.querySelector(`[data-pile="${page.variant === "twelve" ? 12 : 13}"]`);
  document.querySelector("[data-live]").removeAttribute("data-live");
  first.setAttribute("data-live", "");
  for (const pile of document.querySelectorAll("[data-pile]")) pile.tabIndex = pile === first ? 0 : -1;
  const endDealing = () => delete page.dealing;
  const tap = () => {
    tapped = true;
    endDealing();
    first.setAttribute("data-tapped", "");
    element("primary-label").textContent = _("One moment…");
  };
  const press = (event) => {
    if (event.target !== document.body || ![" ", "Enter"].includes(event.key)) return;
    event.preventDefault();
    tap();
  };
  element("table").addEventListener("pointerdown", endDealing, untilReady);
  first.addEventListener("click", tap, untilReady);
  element("primary").addEventListener("click", tap, untilReady);
  addEventListener("keydown", press, untilReady);
}

export function showProgress(share) {
  // The last tenth is Python's own start.
  parsed.then(() => element("progress").setAttribute("value", (share * 0.9).toFixed(3)));
}

export function stopWaiting() {
  done.abort();
  element("notice").hidden = element("retry").hidden = true;
  element("problem").textContent = "";
}

/** For a problem that leaves the game playing. A graver one that is showing stays. */
export function tellUntilDismissed(message) {
  if (!element("notice").hidden) return;
  showProblem(message);
  element("dismiss").addEventListener("click", () => (element("notice").hidden = true), { once: true });
}

export function showProblem(message, retry) {
  element("notice").hidden = false;
  element("problem").textContent = message;
  const button = element("retry");
  button.hidden = !retry;
  button.onclick = () => {
    button.textContent = _("One moment…");
    retry();
  };
  if (embedded) guards.tellParent(JSON.stringify({ type: "error", message: inEnglish(message) }));
}
