// Dialogs open without Python, so that the rules can be read while it loads.
export function wireDialogs() {
  let pressed;
  addEventListener("pointerdown", ({ target }) => (pressed = target));
  addEventListener("click", ({ target }) => {
    const opens = target.closest("[data-open]")?.dataset.open;
    const onBackdrop = target.matches("dialog") && pressed === target;
    if (opens || onBackdrop || target.closest("[data-close]")) target.closest("dialog")?.close();
    if (opens) document.getElementById(opens).showModal();
  });
}
