// How the page looks, as attributes of <html>. It must be right at the first paint.
import { asked, embedded, setting } from "../visit/visit.js";
import { ownBack, ownFelt } from "./colours.js";

const page = document.documentElement.dataset;
const [light, contrast, reducedMotion, forced] = [
  "(prefers-color-scheme: light)",
  "(prefers-contrast: more)",
  "(prefers-reduced-motion: reduce)",
  "(forced-colors: active)",
].map((query) => matchMedia(query));
let chosen;

function show(look) {
  chosen = look;
  const system = { theme: contrast.matches ? "contrast" : light.matches ? "light" : "dark", motion: reducedMotion.matches ? "reduced" : "full" };
  const shown = Object.fromEntries(Object.entries(look).map(([name, value]) => [name, value === "system" ? system[name] : value]));
  const isOwn = (name) => BUILD.back && !BUILD.choices[name].includes(look[name]);
  let variables = [];
  // A player's need for contrast comes before a host's colours.
  if (isOwn("felt") && shown.theme !== "contrast" && !forced.matches) [shown.theme, variables] = ownFelt(look.felt);
  document.documentElement.toggleAttribute("data-own-felt", variables.length > 0);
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

export function applyFirstLook() {
  const settings = BUILD.look.map((name) => [name, setting(name)]);
  show(Object.fromEntries(settings));
  for (const preference of [light, contrast, reducedMotion, forced]) preference.addEventListener("change", () => show(chosen));
  if (!setting("odds")) page.odds = "hidden";
  if (embedded) page.embed = asked.link === false ? "unlinked" : "linked";
}
