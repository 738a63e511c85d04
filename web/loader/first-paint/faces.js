// The cards' faces. They come in the page as text, and become elements only once one is to be seen.
import { fromRoot } from "../visit/site.js";

const WIDE_ENOUGH_PX = 72;

// The traditional courts are large files, and look right only when drawn large. So they are
// fetched once the game can be played, and only if the big card is big. Until then, and on small
// cards, our own simple ones show.
export function showCourtsWhereLarge() {
  const observer = new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width < WIDE_ENOUGH_PX) return;
    observer.disconnect();
    for (const court of document.querySelectorAll(".sprite [data-court]")) {
      const url = fromRoot(`${BUILD.courts}/${court.dataset.court}.svg`);
      // Only one that has arrived, since a broken image would cover the simple one.
      Object.assign(new Image(), { src: url, onload: () => court.setAttribute("href", url) });
    }
  });
  observer.observe(document.getElementById("big-card"));
}

export function unpackFaces() {
  const packed = document.getElementById("faces");
  if (packed) packed.outerHTML = packed.textContent;
}
