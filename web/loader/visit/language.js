// Which language's pages a visit belongs on.
import { without } from "./address.js";
import { ours } from "./language-tags.js";
import { keepLanguageInLink } from "./links.js";
import { fromRoot, pageName, pathEndsWith, root } from "./site.js";
import { asked, record } from "./visit.js";

const REACH_LIMIT_MS = 10_000;
// Where an installed app starts: see web/pages/manifest.webmanifest.
const INSTALLED_IN = "#installed-in=";

const html = document.documentElement;

const browsers = () => navigator.languages.map(ours).find(Boolean) ?? "en";

function wanted() {
  if ("lang" in asked) return ours(asked.lang) ?? "en";
  const { language } = record("settings");
  if (root) return ours(language) ?? html.lang;
  return ours(language ?? location.hash.split(INSTALLED_IN)[1]) ?? browsers();
}

function go(folder, { search, hash }) {
  const { href } = new URL(fromRoot(folder + pageName) + search + hash.split(INSTALLED_IN)[0]);
  if (href === location.href) return;
  if (!history.state) return location.replace(href);
  // Chrome asks for the icon again when the address changes, so its link must not be relative.
  const icon = document.querySelector("[rel=icon]");
  icon.setAttribute("href", icon.href);
  // Only a reload keeps the tab's note of which game it has.
  history.replaceState(history.state, "", href);
  location.reload();
}

// Not a link in the page, which a reader who is only passing through would pay for.
function preloadFont() {
  const href = document.querySelector("[name=font]")?.content;
  if (href) document.head.append(Object.assign(document.createElement("link"), { rel: "preload", as: "font", crossOrigin: "", href }));
}

function leaveIfWrong() {
  const code = wanted();
  // Some hosts answer any address with the root's page, which must not send a reader on for ever.
  const isAstray = !root && pathEndsWith(`/${code}/${pageName}`);
  if (code === html.lang || isAstray) return false;
  html.hidden = true;
  go(`${code}/`, location);
  return true;
}

/** Says whether this page is giving way to another, and so must not start. */
export function leaveForOwnLanguage() {
  if (leaveIfWrong()) return true;
  // Back may show this page again without running it, and the setting may have changed since.
  addEventListener("pageshow", ({ persisted }) => persisted && leaveIfWrong());
  if ("lang" in asked) addEventListener("click", keepLanguageInLink);
  preloadFont();
  return false;
}

/** The language that the page is in, or "auto" if only the browser has asked for that. */
export function shownLanguage() {
  const isChosen = "lang" in asked || ours(record("settings").language);
  return !isChosen && html.lang === browsers() ? "auto" : html.lang;
}

/** Answers whether a setting's pages are kept on this device, or can be fetched. */
export function reachLanguage(setting, answer) {
  const code = ours(setting) ?? browsers();
  const file = fromRoot(`${code === "en" ? "." : code}/manifest.webmanifest`);
  fetch(file, { cache: "no-store", signal: AbortSignal.timeout(REACH_LIMIT_MS) }).then(({ ok }) => ok, () => false).then(answer);
}

/** As the settings list it. */
export const languageName = (setting) => document.querySelector(`#setting-language [value=${setting}]`).text;

/** Call it after trying to save the setting. If that failed, the address holds the language instead. */
export function changeLanguage(setting) {
  const code = ours(setting);
  const url = new URL(without(location, "lang") ?? location);
  if (code !== ours(record("settings").language)) url.search = `lang=${code ?? browsers()}${url.search.replace("?", "&")}`;
  go(code ? `${code}/` : "", url);
}
