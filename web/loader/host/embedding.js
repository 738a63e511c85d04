// Messages to and from a page that embeds the game.
import { attempt, safe } from "./safely.js";

export const embedding = {
  tellParent(json) {
    const message = { protocol: "clock-solitaire", version: 1, ...JSON.parse(json) };
    if (parent !== window) parent.postMessage(message, "*");
  },
  hearParent(listener) {
    addEventListener("message", ({ source, data }) => {
      if (source !== parent || parent === window || data?.protocol !== "clock-solitaire") return;
      listener(safe(attempt(() => JSON.stringify(data), "{}")));
    });
  },
};
