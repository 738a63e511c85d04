// The second tap of a double tap was aimed at what was there before. If the first changed the
// screen, the second must not land on whatever has just appeared.
const QUICK_MS = 450;
const NEAR_PX = 24;
// Players double-click a card to send it home, and do not mean the card that is then in its place.
const DOUBLE_MS = 350;

const screen = () => `${document.documentElement.dataset.state} ${document.querySelectorAll("dialog[open]").length} ${document.querySelector("dialog[open]")?.id}`;

export function ignoreSecondTaps() {
  let last;
  const check = (event) => {
    if (!event.detail) return; // From a key or a screen reader.
    const { timeStamp, clientX, clientY, target } = event;
    const isSecond = last && timeStamp - last.timeStamp < QUICK_MS && Math.hypot(clientX - last.clientX, clientY - last.clientY) < NEAR_PX;
    const isDouble = isSecond && event.detail === 2 && last.onCard && timeStamp - last.timeStamp < DOUBLE_MS;
    if (isDouble || (isSecond && (screen() !== last.screen || last.target.closest?.("[hidden]")))) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      last = { timeStamp, clientX, clientY, target, screen: screen(), onCard: target.matches?.("[data-top]") };
    }
  };
  addEventListener("click", check, { capture: true });
}
