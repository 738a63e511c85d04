// Parameters that an address hands on to the pages that it links to.
import { readAddress } from "./address.js";

/** "index", "rules" or "lab". A host may have taken ".html", or "index.html", off a link. */
const pageOf = (link) => link.pathname.split("/").pop().replace(".html", "") || "index";

const linksTo = (pages) =>
  [...document.querySelectorAll("a[href]:not([href^='#'])")].filter((link) => link.host === location.host && pages.includes(pageOf(link)));

/** By the address as it is now, since a change of setting takes `odds` out of it. */
export function keepOddsInLinks(...pages) {
  const [{ odds }] = readAddress(location);
  for (const link of linksTo(pages)) {
    const query = new URLSearchParams(link.search);
    if (odds === undefined && !query.has("odds")) continue;
    if (odds === undefined) query.delete("odds");
    else query.set("odds", Number(odds));
    link.search = query;
  }
}

/** For a click. */
export function keepLanguageInLink({ target }) {
  const link = linksTo(["index", "rules", "lab"]).find((each) => each.contains(target));
  if (link && !link.search.includes("lang=")) link.search += `${link.search ? "&" : ""}lang=${document.documentElement.lang}`;
}
