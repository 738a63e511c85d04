// Text that leaves the page or comes into it: by the clipboard, the share sheet or a file.
import { safe } from "./safely.js";

const OPENING = 1_000; // characters, which are enough to tell what kind of file it is

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "denied";
  }
}

async function share(text) {
  try {
    await navigator.share({ text });
    return "shared";
  } catch (error) {
    return error.name === "AbortError" ? "cancelled" : copy(text);
  }
}

/** Its text in pieces, and whether there was more than the limit. */
async function readFile(file) {
  const start = file.slice(0, 2 * BUILD.longestFile + 2);
  const bytes = new Uint8Array(await start.arrayBuffer().catch(() => []));
  // Notepad and PowerShell may have saved it again as UTF-16.
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8";
  const text = new TextDecoder(encoding).decode(bytes);
  const isCutShort = file.size > start.size || text.length > BUILD.longestFile;
  // In pieces, because MicroPython grows its memory for many small strings, but not for one huge one.
  return [safe(text, isCutShort ? OPENING : BUILD.longestFile).match(/.{1,100000}/gsu) ?? [], isCutShort];
}

export const files = {
  copy: (text, done) => void copy(text).then(done),
  share: (text, done) => void share(text).then(done),
  download(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: name.endsWith(".csv") ? "text/csv" : "application/json" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  pickFilesWith(buttonId, inputId, done) {
    const input = document.getElementById(inputId);
    document.getElementById(buttonId).onclick = () => input.click();
    input.onchange = () => input.files[0] && readFile(input.files[0]).then((read) => done(...read)).finally(() => (input.value = ""));
  },
};
