// A pack is a file that comes after the start: Python, and perhaps its words and its markup.
import { download } from "./download.js";
import { _ } from "./words.js";

const MISSING = {
  dialogs: () => _("The menu and the rules could not be loaded."),
  patience: () => _("The games with choices could not be loaded."),
};

/** "dialogs" or "patience", in this page's language. Resolves to its texts, by name. */
export async function readPack(name) {
  const file = JSON.parse(document.querySelector("[name=packs]").content)[name];
  const request = new AbortController();
  const responses = await download([file], request.signal)
    .catch((cause) => Promise.reject(new Error(`${MISSING[name]()} ${cause.message}`, { cause })))
    .finally(() => request.abort());
  // From copies, since a pack that was fetched ahead of time is read again.
  const texts = await Promise.all([...responses].map(async ([path, response]) => [path, await response.clone().text()]));
  return Object.fromEntries(texts);
}
