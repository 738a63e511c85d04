// Theme, motion, variant and embed layout, as attributes of <html>.
import { asked, embedded, firstOf, saved, settings } from "./visit.js";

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
  page.theme = firstOf(Object.keys(BAR_COLOURS), theme) ?? systemTheme;
  page.motion = firstOf(["full", "reduced"], motion) ?? (still.matches ? "reduced" : "full");
  document.querySelector("[name=theme-color]")?.setAttribute("content", BAR_COLOURS[page.theme]);
}

export function applyFirstLook() {
  const themes = ["system", ...Object.keys(BAR_COLOURS)];
  applyLook(firstOf(themes, asked("theme"), settings.theme), settings.motion);
  for (const preference of [light, contrast, still]) {
    preference.addEventListener("change", () => applyLook(...chosen));
  }
  const resumed = (asked("deal") ?? asked("deck")) ? undefined : saved("game").variant;
  page.variant = firstOf(BUILD.variants, asked("variant"), resumed, settings.variant, "clock");
  const unlinked = ["0", "false", "no", "off"].includes(asked("link"));
  if (embedded) page.embed = unlinked ? "unlinked" : "linked";
}
