// The dialogs are no part of the first page. They open without Python, so that the rules can be
// read while it loads.
import { readPack } from "./packs.js";
import { tellUntilDismissed } from "./waiting.js";

let fetched;
let code;
let fill = () => {};

async function insertDialogs() {
  const { markup, ...python } = await readPack("dialogs");
  code = JSON.stringify(python);
  document.body.insertAdjacentHTML("beforeend", markup);
}

export function fetchDialogs() {
  fetched ??= insertDialogs().catch((error) => {
    fetched = undefined;
    throw error;
  });
  return fetched;
}

function show(name) {
  fill(name);
  const dialog = document.getElementById(name);
  if (!dialog.open) dialog.showModal();
}

function openDialog(name) {
  if (document.getElementById(name)) show(name);
  else fetchDialogs().then(() => show(name), ({ message }) => tellUntilDismissed(message));
}

export const dialogs = {
  openDialog,
  closeDialog: (name) => document.getElementById(name).close(),
  dialogsCode: () => code,
  /** The id of a dialog that is open, or "". */
  shownDialog: () => document.querySelector("body > dialog[open]")?.id ?? "",
  /** Python fills each dialog just before it shows. */
  fillDialogsWith(listener) {
    fill = listener;
    const early = dialogs.shownDialog();
    if (early) setTimeout(() => fill(early));
  },
};

/** By a button in it, or by its backdrop. */
export function closeDialogs() {
  let pressed;
  addEventListener("pointerdown", ({ target }) => (pressed = target));
  addEventListener("click", ({ target }) => {
    const onBackdrop = target.matches?.("dialog") && pressed === target;
    if (onBackdrop || target.closest?.("[data-close], [data-open]")) target.closest("dialog")?.close();
  });
}

export function wireDialogs() {
  closeDialogs();
  addEventListener("click", ({ target }) => {
    const opens = target.closest?.("[data-open]")?.dataset.open;
    if (opens) openDialog(opens);
  });
}
