// What Python asks about elements and events. Each is one call from Python in place of several.
import { safe } from "./safely.js";

export const elements = {
  setAttribute: (element, name, value) => element.setAttribute(name, value),
  typed: (field) => safe(field.value),
  nearest: (event, name) => event.target.closest?.(`[${name}]`)?.getAttribute(name) ?? "",
  controlId: (event) => event.target.closest?.("button, a")?.id ?? "",
  clickedControl: () => document.querySelector("button:focus:not(:focus-visible)")?.id ?? "",
  focusIsOn: (selector) => document.activeElement?.matches(selector) ?? false,
  onLanding(listener) {
    const land = ({ target }) => target.matches(".card > .face") && listener(Number(target.parentElement.dataset.card));
    addEventListener("animationend", land);
    // As when motion is reduced in mid-flight. If another animation has taken over, that one will land it.
    addEventListener("animationcancel", (event) => event.target.getAnimations().length || land(event));
  },
  watchStage: (listener) =>
    new ResizeObserver(([{ contentRect }]) => listener(contentRect.width, contentRect.height)).observe(document.querySelector(".stage")),
};
