// The script of index.html: what has to happen before Python, or outside it. It is in the page's
// head, so that it runs before the first paint and cannot arrive late.
import { takeEarlyTap } from "./first-paint/early-tap.js";
import { showCourtsWhereLarge, unpackFaces } from "./first-paint/faces.js";
import { firstTable, layFirstTable } from "./first-paint/first-table.js";
import { applyFirstLook, applyLook } from "./first-paint/look.js";
import { keepStill } from "./first-paint/still.js";
import { announceNewDays, device } from "./host/device.js";
import { closeDialogsOnClick, dialogs, openDialogsOnClick, unpackDialogs } from "./host/dialogs.js";
import { ignoreSecondTaps, isSecondTap } from "./host/double-taps.js";
import { elements } from "./host/elements.js";
import { embedding } from "./host/embedding.js";
import { files } from "./host/files.js";
import { formats } from "./host/formats.js";
import { hush, tone } from "./host/sound.js";
import { storage } from "./host/storage.js";
import { tab } from "./host/tab.js";
import { voice } from "./host/voice.js";
import { allowsAnyOrigin } from "./start/download.js";
import { start, startup } from "./start/start.js";
import { without } from "./visit/address.js";
import { changeLanguage, languageName, leaveForOwnLanguage, reachLanguage, shownLanguage } from "./visit/language.js";
import { keepOddsInLinks } from "./visit/links.js";
import { embedded, parsed } from "./visit/visit.js";
import { catalogue } from "./visit/words.js";

const AFTER_THE_FIRST_MOVE_MS = 50;

// All that Python calls. web/app/dom/host.pyi says what each takes and gives.
globalThis.clockHost = {
  ...device,
  ...dialogs,
  ...elements,
  ...embedding,
  ...files,
  ...firstTable,
  ...formats,
  ...startup,
  ...storage,
  ...tab,
  ...voice,
  applyLook,
  catalogue,
  changeLanguage,
  hush,
  isSecondTap,
  keepStill,
  languageName,
  reachLanguage,
  shownLanguage,
  takeEarlyTap,
  tone,
  // A sandboxed frame needs this header, and in WebKit also a policy that names the origin.
  maySandbox: () => allowsAnyOrigin() && document.querySelector("[http-equiv]").content.includes(` ${location.origin}`),
  ready() {
    startup.ready();
    setTimeout(unpackDialogs, AFTER_THE_FIRST_MOVE_MS);
  },
  unpackFaces() {
    unpackFaces();
    setTimeout(showCourtsWhereLarge, AFTER_THE_FIRST_MOVE_MS);
  },
};

function wireEmbed() {
  document.getElementById("open-games").replaceWith(document.getElementById("heading"));
  document.getElementById("open-rules").onclick = () => dialogs.openDialog("rules");
  // Python keeps this link in step with the table, but it may never start.
  document.getElementById("full-game").href = without(location, "embed");
}

if (!leaveForOwnLanguage()) {
  applyFirstLook();
  layFirstTable();
  ignoreSecondTaps();
  closeDialogsOnClick();
  openDialogsOnClick();
  for (const use of ["click", "auxclick", "contextmenu"]) addEventListener(use, () => keepOddsInLinks("rules"));
  start();
  if (embedded) parsed.then(wireEmbed);
  else announceNewDays();
}
