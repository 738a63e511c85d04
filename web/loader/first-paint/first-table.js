// What lies on the table until Python starts: the still of the player's own game, or a new player's
// first deal of Clock, which is in the HTML. In doubt it is only a pack, and never another game's cards.
import { asked, gameInTab, record, setting } from "../visit/visit.js";
import { _ } from "../visit/words.js";
import { acceptEarlyTap } from "./early-tap.js";
import { unpackFaces } from "./faces.js";
import { showStill } from "./still.js";

const CLOCKS_TITLE = document.title;
const page = document.documentElement.dataset;
const element = (id) => document.getElementById(id);
let still;

/** The game comes first, since a narrow tab cuts the end off. */
function nameTab(heading) {
  const site = _("Clock Solitaire");
  document.title = heading === site ? CLOCKS_TITLE : `${heading} · ${site}`;
}

/** Names the game, if the tab, the address and the saves all agree on which it is. */
function showName() {
  const variant = setting("variant");
  if ([gameInTab().variant, asked.variant ?? record("game").variant].some((other) => other && other !== variant)) return;
  page.variant = variant;
  if (BUILD.patiences.includes(variant)) page.patience = "";
  if (variant === "clock") return;
  const name = JSON.parse(element("title").dataset.names)[variant];
  element("heading").textContent = name;
  element("title").style.setProperty("--letters", name.length);
}

function showFirstDeal() {
  page.pointing = "";
  if (page.variant !== "twelve") return;
  document.querySelector("[data-live]").removeAttribute("data-live");
  document.querySelector('[data-pile="12"]').setAttribute("data-live", "");
}

function showPack() {
  page.coming = "";
  element("headline").textContent = _("Laying out the cards…");
  element("primary-label").textContent = _("One moment…");
}

function lay() {
  still = showStill();
  if (still) unpackFaces();
  else {
    showName();
    page.dealing = "1";
    if (record("game").id || gameInTab().id || "patience" in page) showPack();
    else showFirstDeal();
  }
  nameTab(element("heading").textContent);
  acceptEarlyTap();
  delete page.unlaid;
  // A still is a picture of a table at rest, and not of the moment of its last move.
  if (still) for (const animation of document.getAnimations()) animation.finish();
}

/** A browser may paint a page that has only partly come, so nothing shows until the table is laid. */
export function layFirstTable() {
  page.unlaid = "";
  new MutationObserver((_changes, observer) => {
    if (!element("dialogs")) return; // They follow the table and its faces.
    observer.disconnect();
    lay();
  }).observe(document, { childList: true, subtree: true });
}

export const firstTable = {
  nameTab,
  clearTable() {
    still?.remove();
    for (const mark of ["coming", "patience", "pointing"]) delete page[mark];
    return still?.position ?? "";
  },
};
