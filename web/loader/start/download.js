// Fetches a runtime's files all at once, and notices when it goes wrong.
import { fromCache } from "../offline/keeping.js";
import { fromRoot } from "../visit/site.js";
import { DownloadError, fileName, findDamaged, whyUnreachable } from "./causes.js";

const STALL_MS = 15_000;

let anyOrigin = false;

/** Whether the host sends the header that a sandboxed frame needs. */
export const allowsAnyOrigin = () => anyOrigin;

async function check({ url, sizes }, response, onBytes) {
  // 204 is the service worker's way to say that there is no network.
  if (response.status === 204) throw new DownloadError("unreachable", url);
  if (!response.ok) throw new DownloadError("refused", url, response.status);
  if (url.endsWith(".js") && !/javascript/.test(response.headers.get("Content-Type"))) {
    throw new DownloadError("mistyped", url);
  }
  // Browsers reuse compiled WebAssembly only for the original response, so count a copy.
  const reader = response.clone().body.getReader();
  let received = 0;
  for (let part; !(part = await reader.read()).done; ) onBytes((received += part.value.length));
  if (!sizes.includes(received)) throw new DownloadError("damaged", url);
  return response;
}

/** A bad copy may have come from the HTTP cache, so only the host's own answer counts as a failure. */
function fetchChecked(file, signal, onBytes) {
  const from = async (cache) => check(file, await fetch(fromRoot(file.url), { signal, cache }), onBytes);
  return from("default").catch(() => from("reload"));
}

async function unpack(response) {
  const content = await response.arrayBuffer();
  // Some hosts send a .gz file as gzip-encoded, and the browser has then unpacked it.
  if (new Uint8Array(content)[0] !== 0x1f) return new Response(content);
  const stream = new Response(content).body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(await new Response(stream).arrayBuffer());
}

// A script can be run only by its address. This starts to compile it.
const preload = (url) =>
  document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href: fromRoot(url) }));

/** The file as a runtime wants it, with the end of the address that it will ask for. Nothing for a script. */
async function prepared(url, response) {
  if (url.endsWith(".js")) return void preload(url);
  if (url.endsWith(".gz")) return [fileName(url).slice(0, -3), await unpack(response)];
  if (url.endsWith(".wasm") && response.headers.get("Content-Type") !== "application/wasm") {
    return [url, new Response(response.body, { headers: { "Content-Type": "application/wasm" } })];
  }
  return [url, response];
}

async function get(file, signal, onBytes) {
  const { url } = file;
  try {
    // The worker checked what it kept. Kept WebAssembly is fetched from it, since only that brings the compiled code.
    const kept = await fromCache(url);
    const refetched = kept && url.endsWith(".wasm") ? await fetch(fromRoot(url), { signal }) : undefined;
    const response = refetched ?? kept ?? (await fetchChecked(file, signal, onBytes));
    anyOrigin = response.headers.get("Access-Control-Allow-Origin") === "*";
    return await prepared(url, response);
  } catch (error) {
    if (signal.aborted || error instanceof DownloadError) throw error;
    throw (await findDamaged([file])).length ? new DownloadError("damaged", url) : await whyUnreachable(url);
  }
}

/** Resolves to a map from the end of an address to its response. A stall is reported, and waited out. */
export async function download(files, { signal, onProgress, onStall }) {
  const shares = files.map(() => 0);
  const total = files.reduce((sum, { sizes }) => sum + sizes[0], 0);
  let timer;
  const stall = () => {
    const waitedFor = files.find((_file, index) => shares[index] < 1);
    if (waitedFor && !signal.aborted) onStall(new DownloadError("stalled", waitedFor.url));
  };
  const advance = (index, share) => {
    shares[index] = Math.min(1, share);
    clearTimeout(timer);
    timer = setTimeout(stall, STALL_MS);
  };
  const arrive = async (file, index) => {
    // A file that is kept already does not move the bar, since each change of it costs a frame.
    const answer = await get(file, signal, (bytes) => {
      advance(index, bytes / file.sizes[0]);
      if (!signal.aborted) onProgress(files.reduce((sum, each, i) => sum + each.sizes[0] * shares[i], 0) / total);
    });
    advance(index, 1);
    return answer;
  };
  advance(0, 0);
  return new Map((await Promise.all(files.map(arrive))).filter(Boolean));
}
