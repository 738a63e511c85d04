// A language's pages are in a folder of their own, and share the files beside it.
export const root = document.documentElement.dataset.root;
export const fromRoot = (path) => root + path;

/** Such as "de/", or "" for the pages at the root. */
export const folder = root && `${document.documentElement.lang}/`;

/** As this page was reached, since not every host answers for a folder. */
export const pageName = location.pathname.split("/").pop();
