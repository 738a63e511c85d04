// The dialogs. They open without Python, so that the rules can be read while it loads.
import { parsed } from "../visit/visit.js";

let fill = () => {};

/** They come in the page as text, and become elements only after the start, or when one is opened. */
export function unpackDialogs() {
  const packed = document.getElementById("dialogs");
  if (packed) packed.outerHTML = packed.textContent;
}

function openDialog(name) {
  unpackDialogs();
  fill(name);
  const dialog = document.getElementById(name);
  if (dialog.open) return;
  dialog.showModal();
  dialog.querySelector(".sheet")?.scrollTo(0, 0);
}

export const dialogs = {
  openDialog,
  closeDialog: (name) => document.getElementById(name).close(),
  shownDialog: () => document.querySelector("body > dialog[open]")?.id ?? "",
  fillDialogsWith(listener) {
    fill = listener;
    const openedEarly = dialogs.shownDialog();
    if (openedEarly) setTimeout(() => fill(openedEarly));
  },
};

/** By a button in it, or by its backdrop. */
export function closeDialogsOnClick() {
  let pressed;
  addEventListener("pointerdown", ({ target }) => (pressed = target));
  addEventListener("click", ({ target }) => {
    const onBackdrop = target.matches?.("dialog") && pressed === target;
    if (onBackdrop || target.closest?.("[data-close], [data-open]")) target.closest("dialog")?.close();
  });
}

export function openDialogsOnClick() {
  addEventListener("click", ({ target }) => {
    const name = target.closest?.("[data-open]")?.dataset.open;
    if (name) parsed.then(() => openDialog(name));
  });
}
