// A tap before Python is ready. It is answered at once, and web/app/dom/input/early_tap.py may play it.
import { _ } from "../visit/words.js";

const page = document.documentElement.dataset;
const element = (id) => document.getElementById(id);
const done = new AbortController();
let target = "";

function tap(wanted, on) {
  if (page.state === "error") return;
  target = wanted;
  for (const each of [element("table"), on]) each?.setAttribute("data-tapped", "");
  element("primary-label").textContent = element("voice").textContent = _("One moment…");
}

function tapTable(event) {
  const pile = event.target.closest(".pile");
  tap("coming" in page ? "primary" : pile?.hasAttribute("data-live") ? pile.dataset.pile : target, pile);
}

function press(event) {
  if (event.target !== document.body || ![" ", "Enter"].includes(event.key)) return;
  event.preventDefault();
  tap("primary");
}

export function acceptEarlyTap() {
  const untilReady = { signal: done.signal };
  const first = document.querySelector(".pile[data-live]");
  for (const pile of document.querySelectorAll("[data-pile]:not([tabindex])")) pile.tabIndex = pile === first ? 0 : -1;
  element("table").addEventListener("click", tapTable, untilReady);
  for (const id of ["table", "primary"]) element(id).addEventListener("pointerdown", () => delete page.dealing, untilReady);
  for (const button of document.querySelectorAll("#today, #sound, :is(.meters, .actions, .tools) > button")) {
    // Any other button is a change of mind.
    button.addEventListener("click", () => tap(button.id === "primary" ? "primary" : "", button), untilReady);
  }
  addEventListener("keydown", press, untilReady);
}

export function takeEarlyTap() {
  done.abort();
  for (const each of document.querySelectorAll("[data-tapped]")) each.removeAttribute("data-tapped");
  return target;
}
