// A language's pages are in a folder of their own, and share the files beside it.
export const root = document.documentElement.dataset.root;
export const build = document.querySelector("[name=build]").content;

/** Such as "de/", or "" for the pages at the root. */
export const folder = root && `${document.documentElement.lang}/`;

/** In any letter case, since some hosts lower it. */
export const pathEndsWith = (end) => location.pathname.toLowerCase().endsWith(end.toLowerCase());

// Some hosts take the slash off a folder's address, and every link in the page would then miss.
if (root && pathEndsWith(`/${document.documentElement.lang}`)) {
  history.replaceState(history.state, "", `${location.pathname}/${location.search}${location.hash}`);
}

// Found once, since a change of language moves the address while files may still be asked for.
const rootUrl = new URL(`./${root}`, location).href;
export const fromRoot = (path) => rootUrl + path;

/** As this page was reached, since not every host answers for a folder. */
export const pageName = location.pathname.split("/").pop();
