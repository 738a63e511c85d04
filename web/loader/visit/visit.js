// What this visit's address and saves ask for, as far as it matters before Python starts.
import { attempt } from "../host/safely.js";
import { SAVES, storage } from "../host/storage.js";
import { tab } from "../host/tab.js";
import { readAddress } from "./address.js";

export const [asked, mistaken] = readAddress(location);
export const embedded = asked.embed === true;

export const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

const parse = (text) => attempt(() => Object(JSON.parse(text)), {});

/** A saved record, unchecked. Python checks it, and reports damage. */
export const record = (name) => (embedded ? {} : parse(storage.read(SAVES + name)));

/** Which game this tab had before a reload: see web/app/dom/views/address_view.py. */
export const gameInTab = () => parse(tab.tabNote());

let savedSettings;

/** As the address has it, or else the saves, when the visit began. */
export function setting(name) {
  const saved = (savedSettings ??= record("settings"))[name];
  return asked[name] ?? ((BUILD.choices[name] ?? [false, true]).includes(saved) ? saved : BUILD.defaults[name]);
}
