// How the page looks, as attributes of <html>. It must be right at the first paint.
import { ownBack, ownFelt } from "./colours.js";
import { hasChoices } from "./games.js";
import { guards } from "./guards.js";
import { asked, embedded, record, saved } from "./visit.js";

const page = document.documentElement.dataset;
const [light, contrast, still, forced] = [
  "(prefers-color-scheme: light)",
  "(prefers-contrast: more)",
  "(prefers-reduced-motion: reduce)",
  "(forced-colors: active)",
].map((query) => matchMedia(query));
let chosen;

function show(look) {
  chosen = look;
  const system = { theme: contrast.matches ? "contrast" : light.matches ? "light" : "dark", motion: still.matches ? "reduced" : "full" };
  const shown = Object.fromEntries(Object.entries(look).map(([name, value]) => [name, value === "system" ? system[name] : value]));
  const isOwn = (name) => BUILD.back && !BUILD.choices[name].includes(look[name]);
  let variables = [];
  // A player's need for contrast comes before a host's colours.
  if (isOwn("felt") && shown.theme !== "contrast" && !forced.matches) [shown.theme, variables] = ownFelt(look.felt);
  if (isOwn("back")) variables.push(...ownBack(look.back));
  const style = variables.map(([name, value]) => `--${name}:${value}`).join(";");
  if (style || document.documentElement.style.length) document.documentElement.style.cssText = style;
  for (const [name, value] of Object.entries(shown)) {
    if (page[name] !== value) page[name] = value;
  }
  // After the next paint, when the styles are known at no cost.
  requestAnimationFrame(() =>
    setTimeout(() => {
      document.querySelector("[name=theme-color]").content = getComputedStyle(document.documentElement).backgroundColor;
    }),
  );
}

export const applyLook = (json) => show(JSON.parse(json));

/** A good guess is enough: Python cuts the dealing short if a game resumes after all. */
function looksFresh() {
  const { moves, deal, source, over, day } = record(`game:${record("game").id}`);
  const isLinked = (asked.deal ?? asked.deck) && asked.deal !== String(deal) && asked.deal !== source;
  return !moves || asked.autoplay || (isLinked && !history.state) || (over && day && day !== guards.today());
}

export function applyFirstLook() {
  const settings = Object.entries(BUILD.look).map(([name, usual]) => [name, asked[name] ?? saved("settings", name) ?? usual]);
  show(Object.fromEntries(settings));
  for (const preference of [light, contrast, still, forced]) preference.addEventListener("change", () => show(chosen));
  const resumed = (asked.deal ?? asked.deck) ? undefined : saved("game", "variant");
  page.variant = asked.variant ?? resumed ?? saved("settings", "variant") ?? "clock";
  if (hasChoices(page.variant)) page.patience = "";
  if (asked.odds === false) page.odds = "hidden";
  if (looksFresh()) page.dealing = "1";
  if (!record("game").id) page.pointing = "";
  if (embedded) page.embed = asked.link === false ? "unlinked" : "linked";
}
