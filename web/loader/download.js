// Fetches everything that a runtime needs, all at once, and notices when it goes wrong.
import { fromCache } from "./offline.js";
import { _ } from "./words.js";

const STALL_MS = 15_000;

const fileName = (url) => url.split("/").pop();
const CAUSES = {
  missing: (file) => _("%(file)s did not arrive.", { file }),
  refused: (file) => _("%(file)s did not arrive, or came as the wrong type.", { file }),
  mistyped: (file) => _("The server sent %(file)s damaged or as the wrong type.", { file }),
  stalled: (file) => _("The download of %(file)s has stalled.", { file }),
};

export class DownloadError extends Error {
  constructor(reason, url) {
    super(CAUSES[reason](fileName(url)));
    this.url = url;
  }
}

const modules = new Map();
const isModule = (url) => /\.m?js$/.test(url);

function preload(url) {
  if (!modules.has(url)) {
    const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href: url });
    // Without modulepreload, the import itself fetches the file later.
    if (!link.relList.supports("modulepreload")) return Promise.resolve();
    const loaded = new Promise((resolve, reject) => {
      link.onload = resolve;
      link.onerror = () => reject(new DownloadError("refused", url));
    });
    modules.set(url, loaded);
    document.head.append(link);
  }
  return modules.get(url);
}

async function fetchWhole({ url, size }, signal, onShare) {
  const response = await fetch(url, { signal });
  if (response.status !== 200) throw new DownloadError("missing", url);
  // Browsers reuse compiled WebAssembly only for the original response, so count a copy.
  const reader = response.clone().body.getReader();
  let received = 0;
  for (let part; !(part = await reader.read()).done; ) {
    received += part.value.length;
    onShare(Math.min(1, received / size));
  }
  const isRight = url.endsWith(".wasm")
    ? received === size && response.headers.get("Content-Type") === "application/wasm"
    : received === size || (received > size && response.headers.has("Content-Encoding"));
  if (!isRight) throw new DownloadError("mistyped", url);
  return response;
}

/** Some hosts send a .gz file as gzip-encoded, and the browser has then unpacked it. */
async function gzipped(response, wanted) {
  const content = await response.blob();
  const isGzipped = new Uint8Array(await content.slice(0, 1).arrayBuffer())[0] === 0x1f;
  if (isGzipped === wanted) return new Response(content);
  const stream = content.stream().pipeThrough(new (wanted ? CompressionStream : DecompressionStream)("gzip"));
  return new Response(await new Response(stream).arrayBuffer());
}

async function fetchData(file, signal, onShare) {
  // The service worker checked what it cached, so that needs no reading through.
  const kept = await fromCache(file.url);
  if (file.url.endsWith(".gz")) return gzipped(kept ?? (await fetchWhole(file, signal, onShare)), file.url.endsWith(".tar.gz"));
  // Only a fetch comes with the compiled code that the browser kept from the last visit.
  return kept ? fetch(file.url) : fetchWhole(file, signal, onShare);
}

/** Resolves to a map from the name that a runtime asks for to its response. Modules stay with the browser. */
export function download(files, signal, onProgress) {
  const shares = files.map(() => 0);
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let stall;
  return new Promise((resolve, reject) => {
    const advance = (index, share) => {
      if (signal.aborted) return;
      shares[index] = share;
      onProgress(files.reduce((sum, file, i) => sum + file.size * shares[i], 0) / total);
      clearTimeout(stall);
      const slowest = files[shares.findIndex((part) => part < 1)] ?? files[index];
      stall = setTimeout(() => reject(new DownloadError("stalled", slowest.url)), STALL_MS);
    };
    const get = async (file, index) => {
      try {
        const response = isModule(file.url)
          ? await preload(file.url)
          : await fetchData(file, signal, (share) => advance(index, share));
        advance(index, 1);
        return response instanceof Response ? [[fileName(file.url).replace(".zip.gz", ".zip"), response]] : [];
      } catch (error) {
        throw error instanceof DownloadError ? error : new DownloadError("missing", file.url);
      }
    };
    advance(0, 0);
    Promise.all(files.map(get)).then((entries) => resolve(new Map(entries.flat())), reject);
  }).finally(() => clearTimeout(stall));
}

/** A bad copy may be in the HTTP cache, where a plain reload would find it again. */
export function forgetBadCopies(files, error) {
  const suspects = files.map(({ url }) => url).filter((url) => isModule(url) || url === error?.url);
  const options = { cache: "reload", signal: AbortSignal.timeout(2_000) };
  return Promise.allSettled(suspects.map((url) => fetch(url, options)));
}
