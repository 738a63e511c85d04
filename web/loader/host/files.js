// Text that leaves the page or comes into it: by the clipboard, the share sheet or a file.
import { safe } from "./safely.js";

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

async function readFile(file) {
  const longest = BUILD.longestFile + 1; // So that Python sees that it is too long.
  const start = file.slice(0, 2 * longest + 2);
  const bytes = new Uint8Array(await start.arrayBuffer().catch(() => []));
  // Notepad and PowerShell may have saved it again as UTF-16.
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8";
  // In pieces, because MicroPython grows its memory for many small strings, but not for one huge one.
  return safe(new TextDecoder(encoding).decode(bytes), longest).match(/.{1,100000}/gsu) ?? [];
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
    input.onchange = () => input.files[0] && readFile(input.files[0]).then(done).finally(() => (input.value = ""));
  },
};
