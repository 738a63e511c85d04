// Which language's pages a visit belongs on.
import { without } from "./address.js";
import { fromRoot, pageName, root } from "./root.js";
import { asked, record } from "./visit.js";

const REACH_LIMIT_MS = 10_000;

const html = document.documentElement;

/** One of ours, from a tag such as "pt-BR". */
const ours = (tag) => BUILD.languages.find((code) => code === String(tag).trim().toLowerCase().split(/[-_]/)[0]);

const browsers = () => navigator.languages.map(ours).find(Boolean) ?? "en";

function wanted() {
  if ("lang" in asked) return ours(asked.lang) ?? "en";
  return ours(record("settings").language) ?? (root ? html.lang : browsers());
}

const go = (folder, { search, hash }) => location.replace(`./${fromRoot(folder + pageName)}${search}${hash}`);

function keepLanguageInLink({ target }) {
  const link = target.closest?.("a[href*='.html']");
  if (!link || link.search.includes("lang=")) return;
  link.search += `${link.search ? "&" : ""}lang=${html.lang}`;
}

// Not a link in the page, which a reader who is only passing through would pay for.
function preloadFont() {
  const href = document.querySelector("[name=font]")?.content;
  if (href) document.head.append(Object.assign(document.createElement("link"), { rel: "preload", as: "font", crossOrigin: "", href }));
}

/** Says whether this page is giving way to another, and so must not start. */
export function leaveForOwnLanguage() {
  const code = wanted();
  // Some hosts answer any address with the root's page, which must not send a reader on for ever.
  const isAstray = !root && location.pathname.endsWith(`/${code}/${pageName}`);
  if (code === html.lang || isAstray) {
    if ("lang" in asked) addEventListener("click", keepLanguageInLink);
    preloadFont();
    return false;
  }
  html.hidden = true;
  go(`${code}/`, location);
  return true;
}

/** The language that the address has imposed, whatever the setting, or "". */
export const imposedLanguage = () => ("lang" in asked ? html.lang : "");

/** Answers whether a setting's pages are kept on this device, or can be fetched. */
export function reachLanguage(setting, answer) {
  const code = ours(setting) ?? browsers();
  const file = fromRoot(`${code === "en" ? "." : code}/manifest.webmanifest`);
  fetch(file, { cache: "no-store", signal: AbortSignal.timeout(REACH_LIMIT_MS) }).then(({ ok }) => ok, () => false).then(answer);
}

/** As the settings list it. */
export const languageName = (setting) => document.querySelector(`#setting-language [value=${setting}]`).text;

export function changeLanguage(code) {
  go(ours(code) ? `${code}/` : "", new URL(without(location, "lang") ?? location));
}
