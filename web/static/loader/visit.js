// What the address and the saved settings ask for. Python reads both again, and reports mistakes.
import { guards } from "./guards.js";

const query = JSON.parse(guards.query());

export const asked = (name) => query[name]?.trim().toLowerCase();
export const embedded = ["1", "true", "yes", "on"].includes(asked("embed"));

export function saved(name) {
  try {
    const record = JSON.parse(embedded ? "" : guards.read(`clock-solitaire:${name}`));
    return record.format === 1 ? record : {};
  } catch {
    return {};
  }
}

export const settings = saved("settings");

/** The first of the values that is one of the choices. */
export const firstOf = (choices, ...values) => values.find((value) => choices.includes(value));
