// The still: a copy of the attributes and text that Python's views last wrote, which the next
// visit shows until Python starts. It is no save: losing it costs nothing.
import { device } from "../host/device.js";
import { SAVES, STILL, storage, storedKeys } from "../host/storage.js";
import { build } from "../visit/site.js";
import { asked, embedded, gameInTab, mistaken } from "../visit/visit.js";

const html = document.documentElement;
const DRAWN = "#game [id]:not(a, progress, #voice, #notice, #notice *), .card, .card use, .slot, .hour";
// Other sites share this storage, so nothing from it may be a script or a link.
const ALLOWED = /^(class|style|hidden|tabindex|d|viewBox|(aria|data)-[a-z-]+)=|^href=#/;
let lastKept;

// The piles come last, since only their number varies.
const elements = () => [...document.querySelectorAll(DRAWN), ...document.querySelectorAll("#piles > *")];
const attributesOf = (element) => [...element.attributes].map(({ name, value }) => [name, value]).filter(isAllowed);
const isAllowed = ([name, value]) => ALLOWED.test(`${name}=${value}`);
const copy = () => elements().map((each) => [Object.fromEntries(attributesOf(each)), each.childElementCount ? null : each.textContent]);

function paste(copies) {
  const [piles, present] = [document.getElementById("piles"), elements()];
  present.slice(copies.length).forEach((pile) => pile.remove());
  copies.forEach(([attributes, text], index) => {
    const element = present[index] ?? piles.appendChild(document.createElement("button"));
    for (const [name] of attributesOf(element)) if (!(name in attributes)) element.removeAttribute(name);
    for (const [name, value] of Object.entries(attributes).filter(isAllowed)) {
      // The Content-Security-Policy forbids setting the `style` attribute itself.
      if (name === "style") element.style.cssText = value;
      else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
    }
    if (text !== null && text !== element.textContent) element.textContent = text;
  });
}

/** Of the still, the build, the language and all the saves, so that one test finds it stale or damaged. */
function checksum(text) {
  const saves = storedKeys().filter((key) => key.startsWith(SAVES)).sort().map(storage.read);
  const all = [build, html.lang, ...saves, text].join();
  let sum = 0;
  for (let at = 0; at < all.length; at++) sum = (Math.imul(sum, 31) + all.charCodeAt(at)) | 0;
  return `${sum} `;
}

/** `json` is from web/app/dom/views/still_view.py, and says which visits the still is good for. */
export function keepStill(json) {
  const text = JSON.stringify({ ...JSON.parse(json), copies: copy() });
  const sealed = checksum(text) + text;
  // Not again, or two tabs on one game would answer each other's writes for ever.
  if (sealed !== lastKept) storage.write(STILL, (lastKept = sealed));
}

const isThisVisit = ({ address, tab, day }) =>
  Object.entries(address).every(([name, value]) => (asked[name] ?? null) === value) &&
  (gameInTab().id ?? null) === tab &&
  (day ?? device.today()) === device.today();

/** Shows the still, if it is good for this visit. Returns the position in it, and a way to remove it. */
export function showStill() {
  const sealed = embedded || Object.keys(mistaken).length ? "" : storage.read(STILL);
  const text = sealed.slice(sealed.indexOf(" ") + 1);
  if (!sealed || sealed !== checksum(text) + text) return undefined;
  const { visits, position, marks, copies } = JSON.parse(text);
  if (!visits.some(isThisVisit)) return undefined;
  const blank = copy();
  for (const [name, value] of Object.entries(marks)) html.setAttribute(`data-${name}`, value);
  paste(copies);
  return {
    position,
    remove() {
      for (const name of Object.keys(marks)) html.removeAttribute(`data-${name}`);
      paste(blank);
    },
  };
}
