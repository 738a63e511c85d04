// The only script of rules.html, which reads as well without it.
import { SAVES, storage } from "./host/storage.js";
import { hasWorker, keepForOffline } from "./offline/keeping.js";
import { changeLanguage, leaveForOwnLanguage, reachLanguage } from "./visit/language.js";
import { keepOddsInLinks } from "./visit/links.js";
import { asked, parsed, record } from "./visit/visit.js";

const SETTINGS = `${SAVES}settings`;

/** The saved settings, or nothing if they are damaged or of a later format. Those are Python's to report. */
function undamagedSettings() {
  try {
    const { format, ...settings } = JSON.parse(storage.read(SETTINGS) || `{"format":${BUILD.format}}`);
    const fits = ([name, choices]) => !(name in settings) || choices.includes(settings[name]);
    const isKnown = Number.isInteger(format) && format >= 1 && format <= BUILD.format;
    return isKnown && Object.entries(BUILD.settings).every(fits) ? settings : undefined;
  } catch {
    return undefined;
  }
}

function saveLanguage(language) {
  const settings = undamagedSettings();
  // The format comes first, so that any release can find it.
  if (settings) storage.write(SETTINGS, JSON.stringify({ ...settings, language }).replace("{", `{"format":${BUILD.format},`));
}

function pickLanguage(event) {
  const link = event.target.closest?.(".languages a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  reachLanguage(link.hreflang, (isReached) => {
    if (!isReached) return location.assign(link.href);
    saveLanguage(link.hreflang);
    changeLanguage(link.hreflang);
  });
}

function hideOddsIfAsked() {
  if ((asked.odds ?? record("settings").odds) === false) document.documentElement.dataset.odds = "hidden";
  else delete document.documentElement.dataset.odds;
}

if (!leaveForOwnLanguage()) {
  hideOddsIfAsked();
  // Back may show this page again without running it, and the setting may have changed since.
  addEventListener("pageshow", hideOddsIfAsked);
  // Not the lab, which hides the odds until its own button is pressed.
  parsed.then(() => keepOddsInLinks("index", "rules"));
  addEventListener("click", pickLanguage);
  // The game too, which this page leads to. A worker that is there already has both.
  if (!hasWorker()) addEventListener("load", () => keepForOffline("micropython"));
}
