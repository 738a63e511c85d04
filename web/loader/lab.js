// The script of lab.html. See game.js, which is the game's.
import { applyFirstLook } from "./first-paint/look.js";
import { device } from "./host/device.js";
import { closeDialogsOnClick } from "./host/dialogs.js";
import { elements } from "./host/elements.js";
import { files } from "./host/files.js";
import { formats } from "./host/formats.js";
import { tab } from "./host/tab.js";
import { start, startup } from "./start/start.js";
import { leaveForOwnLanguage } from "./visit/language.js";
import { catalogue } from "./visit/words.js";

globalThis.clockHost = { ...device, ...elements, ...files, ...formats, ...startup, ...tab, catalogue };

if (!leaveForOwnLanguage()) {
  applyFirstLook();
  closeDialogsOnClick();
  start();
}
