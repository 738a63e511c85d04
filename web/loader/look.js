// Theme, motion, variant, dealing and embed layout, as attributes of <html>.
import { asked, embedded, record, saved } from "./visit.js";

const page = document.documentElement.dataset;
const BAR_COLOURS = { dark: "#0a241d", light: "#e9dcbd", contrast: "#000000" };
const [light, contrast, still] = [
  "(prefers-color-scheme: light)",
  "(prefers-contrast: more)",
  "(prefers-reduced-motion: reduce)",
].map((query) => matchMedia(query));
let chosen;

export function applyLook(theme, motion) {
  chosen = [theme, motion];
  const systemTheme = contrast.matches ? "contrast" : light.matches ? "light" : "dark";
  page.theme = theme === "system" ? systemTheme : theme;
  page.motion = motion === "system" ? (still.matches ? "reduced" : "full") : motion;
  document.querySelector("[name=theme-color]")?.setAttribute("content", BAR_COLOURS[page.theme]);
}

/** A good guess is enough: Python cuts the dealing short if a game resumes after all. */
function looksFresh() {
  const { moves, deal, source } = record(`game:${record("game").id}`);
  const isLinked = (asked.deal ?? asked.deck) && asked.deal !== String(deal) && asked.deal !== source;
  return !moves || asked.autoplay || (isLinked && !history.state);
}

export function applyFirstLook() {
  applyLook(asked.theme ?? saved("settings", "theme") ?? "system", saved("settings", "motion") ?? "system");
  for (const preference of [light, contrast, still]) {
    preference.addEventListener("change", () => applyLook(...chosen));
  }
  const resumed = (asked.deal ?? asked.deck) ? undefined : saved("game", "variant");
  page.variant = asked.variant ?? resumed ?? saved("settings", "variant") ?? "clock";
  if (looksFresh()) page.dealing = "1";
  if (embedded) page.embed = asked.link === false ? "unlinked" : "linked";
}
