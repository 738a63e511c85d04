// Runs before every measured page. It taps as soon as it may, and notes when the move is accepted.
new MutationObserver((_, observer) => {
  if (document.documentElement?.dataset.state !== "playing") return;
  observer.disconnect();
  const piles = () => document.getElementById("piles")?.innerHTML;
  const before = piles();
  document.getElementById("primary")?.click();
  window.readyAt = before === undefined || piles() !== before ? performance.now() : -1;
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });
