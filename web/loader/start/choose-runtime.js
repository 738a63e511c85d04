// Which runtime plays: Pyodide, once it is kept on a device that starts it quickly.
import { storage } from "../host/storage.js";
import { isCached } from "../offline/keeping.js";
import { build } from "../visit/site.js";
import { asked, embedded, setting } from "../visit/visit.js";

export const FULL = "pyodide";
export const LIGHT = "micropython";
// Timed from the files' arrival to our first line of Python. A device within these limits starts the
// game on Pyodide in about three seconds: see docs/performance.md.
const QUICK_MS = { [LIGHT]: 750, [FULL]: 3_000 };
const SLOW = "clock-solitaire-slow";

const shipped = Object.keys(BUILD.runtimes);
const ifShipped = (name) => (shipped.includes(name) ? name : undefined);
const named = ifShipped(asked.runtime);
const chosen = ifShipped(setting("runtime")) ?? (ifShipped(FULL) ? undefined : LIGHT);
// "" if the last start was quick, LIGHT if MicroPython was slow, or the id of a build in which Pyodide was slow.
let slow = embedded ? "" : storage.read(SLOW);

export const mayFetchFull = () => (chosen ? chosen === FULL : !slow && !navigator.connection?.saveData);
export const firstChoice = async () => chosen ?? (!slow && (await isCached(FULL)) ? FULL : LIGHT);

/** Every start is timed. If Pyodide was slow, that stands until the next build, or the two would take turns. */
export function noteStart(name, milliseconds) {
  if (embedded || chosen || document.hidden || slow === build) return;
  slow = milliseconds <= QUICK_MS[name] ? "" : name === FULL ? build : LIGHT;
  storage.write(SLOW, slow);
}

/** What to try when these runtimes have failed, if anything. */
export async function insteadOf(failed) {
  const other = named ? undefined : shipped.find((name) => !failed.includes(name));
  // A light visit never downloads Pyodide, but offline it may be all that there is.
  return other && (other === LIGHT || mayFetchFull() || (await isCached(other))) ? other : undefined;
}
