// What this visit's address and saves ask for, as far as it matters before Python starts.
import { readAddress } from "./address.js";
import { guards } from "./guards.js";

export const address = readAddress(location);
export const [asked] = address;
export const embedded = asked.embed === true;

/** One field of a saved record, if it is among a setting's choices. Python checks the rest. */
export function saved(record, setting) {
  try {
    const value = embedded ? undefined : JSON.parse(guards.read(`clock-solitaire:${record}`))[setting];
    return BUILD.choices[setting].includes(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
