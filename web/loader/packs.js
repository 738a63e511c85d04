// A pack is a file that comes after the start: Python, and perhaps its words and its markup.
import { download } from "./download.js";

/** "dialogs" or "patience", in this page's language. */
export const packOf = (name) => JSON.parse(document.querySelector("[name=packs]").content)[name];

/** Resolves to their texts, by name. */
export async function readPacks(files) {
  const request = new AbortController();
  const responses = await download(files, request.signal).finally(() => request.abort());
  // Copies, since the part that all the games share is read for each.
  const texts = await Promise.all([...responses].map(async ([name, response]) => [name, await response.clone().text()]));
  return Object.fromEntries(texts);
}
