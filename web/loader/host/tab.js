// This tab's address, the note in its history entry that says which game it has, and the lab's lesson.
import { readAddress, without } from "../visit/address.js";
import { fromRoot, pageName } from "../visit/site.js";
import { attempt, safe, succeeds } from "./safely.js";

const KEPT = "clock-solitaire-lab:";

export const tab = {
  address: () => JSON.stringify(readAddress(location)),
  dropParameter: (name) =>
    succeeds(() => {
      const url = without(location, name);
      if (url) history.replaceState(history.state, "", url);
    }),
  setParameter: (name, value) =>
    succeeds(() => {
      const url = new URL(without(location, name) ?? location);
      url.searchParams.set(name, value);
      history.replaceState(history.state, "", url);
    }),
  tabNote: () => (typeof history.state === "string" ? safe(history.state) : ""),
  setTabNote: (note) => succeeds(() => history.replaceState(note, "")),
  tabText: (name) => attempt(() => safe(sessionStorage.getItem(KEPT + name) ?? ""), ""),
  setTabText: (name, text) => succeeds(() => sessionStorage.setItem(KEPT + name, text)),
  siteAddress: () => fromRoot(pageName),
};
