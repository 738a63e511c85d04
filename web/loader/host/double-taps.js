// The second tap of a double tap was aimed at what was there before. If the first changed the
// screen, the second must not land on whatever has just appeared.
const QUICK_MS = 450;
const NEAR_PX = 24;
// Players double-click a card to send it home, and do not mean the card that is then in its place.
const CARDS = "[data-top]";

const state = () => document.documentElement.dataset.state;
const screen = () =>
  `${state()} ${document.documentElement.dataset.lookingBack} ${document.querySelectorAll("dialog[open]").length} ${document.querySelector("dialog[open]")?.id}`;

/** What a switch such as Sound or "Why did it stop?" now says. The big button is meant for fast play. */
function meaning(target) {
  const button = target.closest?.(".game button:not(#primary, .pile)");
  return `${button?.textContent} ${button?.getAttribute("aria-pressed")}`;
}

const tool = (target) => target?.closest?.(".tools button");

let press;
let last; // the last tap that counted
let isSecond = false;

/** Of the press that has just been released. */
export const isSecondTap = () => isSecond;

function notePress({ target, pointerType }) {
  press = { target, screen: screen(), meaning: meaning(target), onCard: target.closest?.(CARDS), isMouse: pointerType === "mouse" };
}

function judge({ timeStamp, clientX, clientY }) {
  const gap = last && Math.hypot(clientX - last.clientX, clientY - last.clientY) < NEAR_PX ? timeStamp - last.timeStamp : Infinity;
  // The tools move over when Redo comes.
  const isOnAnotherTool = () => tool(last.target) && tool(last.target) !== tool(press?.target);
  const hasChanged = () =>
    screen() !== last.screen || meaning(last.target) !== last.meaning || last.target.closest?.("[hidden]") || isOnAnotherTool();
  // For a mouse, the browser counts the clicks by the player's own setting.
  const repeatsOnCard = gap < Infinity && last.onCard && (press?.isMouse ? press.clicks > 1 : gap < QUICK_MS);
  isSecond = Boolean(repeatsOnCard || (gap < QUICK_MS && hasChanged()));
  if (!isSecond) last = press && { ...press, timeStamp, clientX, clientY };
  // However long a run of taps goes on, it must not play a second card, or make Watch's pick.
  else if (repeatsOnCard || state() === "second-chance") last.timeStamp = timeStamp;
}

function stopClick(event) {
  // A key or a screen reader makes a click with no `detail`.
  if (isSecond && event.detail) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  isSecond = false;
}

export function ignoreSecondTaps() {
  const first = { capture: true };
  addEventListener("pointerdown", notePress, first);
  addEventListener("mousedown", ({ detail }) => press && (press.clicks = detail), first);
  addEventListener("pointerup", judge, first);
  addEventListener("click", stopClick, first);
}
