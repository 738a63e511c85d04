// localStorage, which may be blocked or full.
import { attempt, safe, succeeds } from "./safely.js";

export const SAVES = "clock-solitaire:"; // begins the key of every save
export const STILL = "clock-solitaire-still";

const lastSeen = new Map();
let persisting;

function note(key, text) {
  if (text) lastSeen.set(key, text);
  else lastSeen.delete(key);
  return text;
}

const put = (key, text) =>
  succeeds(() => {
    if (text) localStorage.setItem(key, text);
    else localStorage.removeItem(key);
    note(key, text);
  });

export const storedKeys = () => attempt(() => Object.keys(localStorage).map((key) => safe(key)), []);

export const storage = {
  read: (key) => attempt(() => safe(note(key, localStorage.getItem(key)) ?? ""), ""),
  // If there is no room, the still gives up its own.
  write: (key, text) => put(key, text) || (put(STILL, "") && put(key, text)),
  hasChanged: (key) => attempt(() => localStorage.getItem(key) !== lastSeen.get(key), true),
  listing: () => JSON.stringify(storedKeys()),
  // Once a visit, since Firefox asks the player.
  persistStorage: () => void (persisting ??= attempt(() => navigator.storage.persist().catch(() => {}), false)),
  // Safari does, and so does every browser on an iPhone, but not an installed app.
  forgetsAfterAWeek: () =>
    /AppleWebKit/.test(navigator.userAgent) &&
    !/Chrome\/|Android/.test(navigator.userAgent) &&
    !(navigator.standalone || matchMedia("(display-mode: standalone)").matches),
};
