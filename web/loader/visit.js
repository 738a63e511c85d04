// What this visit's address and saves ask for, as far as it matters before Python starts.
import { readAddress } from "./address.js";
import { guards } from "./guards.js";

export const address = readAddress(location);
export const [asked] = address;
export const embedded = asked.embed === true;

export const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/** A saved record, unchecked. Python checks it, and reports damage. */
export function record(name) {
  try {
    return (!embedded && JSON.parse(guards.read(`clock-solitaire:${name}`))) || {};
  } catch {
    return {};
  }
}

/** One field of a saved record, if it is among a setting's choices. */
export const saved = (name, setting) => BUILD.choices[setting].find((choice) => choice === record(name)[setting]);
