// Why the game could not start or go on, in words that name the real cause.
import { fromRoot } from "../visit/site.js";
import { _ } from "../visit/words.js";

export const fileName = (url) => url.split("/").pop();

const CAUSES = {
  unreachable: (values) => _("%(file)s did not arrive. Check your connection, then retry.", values),
  stalled: (values) => _("The download of %(file)s has stalled. Check your connection, then retry.", values),
  refused: (values) => _("The server answered with error %(status)s for %(file)s.", values),
  mistyped: (values) => _("The server sent %(file)s as the wrong type. It must be text/javascript.", values),
  damaged: (values) => _("The server sent %(file)s damaged.", values),
  noHeader: () =>
    _("This frame is sandboxed, so the server must send the header Access-Control-Allow-Origin: *. Add it, or remove the frame’s sandbox."),
  noOrigin: () =>
    _("This frame is sandboxed, so in this browser the site must be built with --origin. Do that, or remove the frame’s sandbox."),
};

export class DownloadError extends Error {
  constructor(reason, url, status) {
    super(CAUSES[reason]({ file: fileName(url), status }));
    this.url = url;
  }
}

let policyRefusedUs = false;
addEventListener("securitypolicyviolation", ({ blockedURI }) => {
  policyRefusedUs ||= blockedURI.startsWith(location.origin);
});

/** A browser does not say why a request failed, but one without CORS shows if the server is there. */
export async function whyUnreachable(url) {
  if (origin !== "null") return new DownloadError("unreachable", url);
  const options = { method: "HEAD", mode: "no-cors", signal: AbortSignal.timeout(5_000) };
  const isThere = await fetch(fromRoot(url), options).catch(() => new Promise((resolve) => setTimeout(resolve, 100)));
  return new DownloadError(isThere ? "noHeader" : policyRefusedUs ? "noOrigin" : "unreachable", url);
}

/** The files that are not what the build made. Hashing is slow, so this waits for a failure. */
export async function findDamaged(files) {
  const arrives = (url, integrity) =>
    fetch(fromRoot(url), { integrity, cache: "force-cache", signal: AbortSignal.timeout(10_000) }).then(({ ok }) => ok, () => false);
  const check = async ({ url, integrity }) => (!(await arrives(url, integrity)) && (await arrives(url)) ? [url] : []);
  return (await Promise.all(files.map(check))).flat();
}

/** Extensions and in-app browsers run scripts here too, and their errors are not ours. */
const isOurs = (error, file = "") =>
  error?.name === "PythonError" || `${file} ${error?.stack}`.includes(fromRoot("runtime/"));

export function onOurError(listener, signal) {
  addEventListener("error", ({ error, filename }) => isOurs(error, filename) && listener(error), { signal });
  addEventListener("unhandledrejection", ({ reason }) => isOurs(reason) && listener(reason), { signal });
}
