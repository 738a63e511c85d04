// Which runtime plays: Pyodide, unless the player would have to wait for it.
import { download } from "./download.js";
import { isCached } from "./offline.js";
import { fromRoot } from "./root.js";
import { asked, saved } from "./visit.js";

export const FULL = "pyodide";
export const LIGHT = "micropython";
const PROMPT_MS = 2_000;
const FROM_CACHE_MS = 600;

const shipped = Object.keys(BUILD.runtimes);
const ifShipped = (name) => (shipped.includes(name) ? name : undefined);
const named = ifShipped(asked.runtime);
export const chosen = named ?? ifShipped(saved("settings", "runtime")) ?? (ifShipped(FULL) ? undefined : LIGHT);
export const mayFetchFull = chosen ? chosen === FULL : !navigator.connection?.saveData;

/** The runtime to start, or nothing if that depends on the speed of the connection. */
export async function settled() {
  if (chosen) return chosen;
  const [hasFull, hasLight] = await Promise.all([isCached(FULL), isCached(LIGHT)]);
  return hasFull ? FULL : hasLight || !mayFetchFull ? LIGHT : undefined;
}

/** The light runtime has just arrived, and so has timed the connection at no cost. */
export async function fullArrivesPromptly() {
  const { url } = BUILD.runtimes[LIGHT].files.find(({ url }) => url.endsWith(".wasm"));
  const [timing] = performance.getEntriesByName(new URL(fromRoot(url), location).href);
  const took = timing ? timing.responseEnd - (timing.responseStart || timing.startTime) : 0;
  if (took * BUILD.timesLarger > PROMPT_MS) return false;
  // A cached copy says nothing of the connection. Pyodide then plays only if it is as near.
  const wasCached = timing?.decodedBodySize > 0 && timing.transferSize < timing.encodedBodySize;
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), wasCached ? FROM_CACHE_MS : PROMPT_MS);
  try {
    return Boolean(await download(BUILD.runtimes[FULL].files, deadline.signal));
  } catch {
    deadline.abort();
    return false;
  } finally {
    clearTimeout(timer);
  }
}

/** What to try when a runtime has failed, if anything. */
export async function insteadOf(failed) {
  const other = named ? undefined : shipped.find((name) => !failed.has(name));
  // A light visit never downloads Pyodide, but offline it may be all that there is.
  return other && (other === LIGHT || mayFetchFull || (await isCached(other))) ? other : undefined;
}
