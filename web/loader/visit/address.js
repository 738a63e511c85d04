// The one place where the address is taken apart. Python gets the result, and reports mistakes.
import { safe } from "../host/safely.js";

const LONGEST_VALUE = 5_000;
const SWITCH = { 1: true, true: true, yes: true, on: true, 0: false, false: false, no: false, off: false };
const NAMES = Object.keys(BUILD.parameters).join("|");

// What mail, chat and blog software make of an "&".
const ESCAPED_AND = /&(?:(?:amp|#0*38|#x0*26|%230*38)(?:;|%3B))+|\\u0026/gi;
// Inside one of our parameters: more of the same, and the second "?" that trackers append.
const HIDDEN_AND = new RegExp(`\\?|(?:;|%26(?:amp%3B)*)(?=(?:${NAMES})(?:=|%3D))`, "gi");
const OURS = new RegExp(`^(${NAMES})(?:=|%3D)`, "i");
// The end of the sentence round a link. A closing bracket stays if the value opened one.
const SENTENCE_END = /^([^<([]*?)[\s.,;:!'"’”»*_/\\)\]>。、，！）」]+$/u;
const COLOUR = /^#?([0-9a-f]{3}){1,2}$/;

const fullColour = (word) => word.replace("#", "").replace(/^(.)(.)(.)$/, "$1$1$2$2$3$3");
const plain = (text) => text.normalize("NFKC").replace(/\p{Cf}/gu, "").trim();
const bare = (text) => plain(text).replace(SENTENCE_END, "$1");

function pairsOf({ search, hash }) {
  // In ?deal=#617 and in &#38; the browser takes the rest for a fragment.
  const query = search.slice(1) + (/(&(amp;)*|(deal|felt|back)=)$/i.test(search) ? hash : "");
  const parts = query.split(ESCAPED_AND).flatMap((part) => part.split("&"));
  const mended = parts.flatMap((part) => (OURS.test(part) ? part.split(HIDDEN_AND) : part));
  return [...new URLSearchParams(mended.map((part) => part.replace(OURS, "$1=")).join("&"))];
}

/** The parameters that make sense, and the text of those that do not. Others are ignored. */
export function readAddress(address) {
  const [asked, mistaken] = [{}, {}];
  for (const [typedName, typed] of pairsOf(address)) {
    const name = plain(typedName).toLowerCase();
    if (!Object.hasOwn(BUILD.parameters, name) || name in asked || name in mistaken) continue;
    const [kind, text] = [BUILD.parameters[name], safe(typed, LONGEST_VALUE)];
    const word = bare(text).toLowerCase();
    if (kind === "text") asked[name] = text.replace(SENTENCE_END, "$1");
    else if (kind === "switch" && Object.hasOwn(SWITCH, word)) asked[name] = SWITCH[word];
    else if (kind === "colour" && COLOUR.test(word)) asked[name] = fullColour(word);
    else if (Array.isArray(kind) && kind.includes(word)) asked[name] = word;
    else mistaken[name] = text;
  }
  return [asked, mistaken];
}

/** The address without one parameter, or nothing if it has none such. */
export function without(address, name) {
  const pairs = pairsOf(address);
  const kept = pairs.filter(([each]) => plain(each).toLowerCase() !== name);
  if (kept.length === pairs.length) return undefined;
  return Object.assign(new URL(address), { search: new URLSearchParams(kept), hash: "" }).href;
}
