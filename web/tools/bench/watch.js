// Runs before every measured page. It taps as soon as it may, and notes when the move is accepted.
window.measured = { shift: 0 };

new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) window.measured.shift += entry.value;
}).observe({ type: "layout-shift", buffered: true });

new MutationObserver((_, observer) => {
  const { state, placed } = document.documentElement?.dataset ?? {};
  if (state !== "playing") return;
  observer.disconnect();
  document.querySelector("[data-live]")?.click();
  const moved = placed === undefined || document.documentElement.dataset.placed !== placed;
  window.measured.ready = moved ? performance.now() : -1;
  const arrived = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  window.measured.bytes = arrived.reduce((sum, { transferSize, encodedBodySize }) => sum + (transferSize && encodedBodySize), 0);
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });
