// Text on the top screen that overlaps other text, is cut off, or is squeezed until words break.
() => {
  const screen = [...document.querySelectorAll("dialog[open]")].pop() ?? document.querySelector("main");
  const walker = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT);
  const [words, faults] = [[], []];
  const range = new Range(); // Just one, since the page keeps every range up to date.
  while (walker.nextNode()) {
    const { currentNode: node } = walker;
    const element = node.parentElement;
    if (!element.checkVisibility({ visibilityProperty: true }) || element.closest(".unseen, textarea, select")) continue;
    const frame = (element.closest("button, dialog") ?? document.body).getBoundingClientRect();
    // Chinese and Japanese may break between any two characters.
    for (const { 0: word, index } of node.data.matchAll(/[\u3000-\uffff]|[^\s/“”—\u2068\u2069\u3000-\uffff-]+/g)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const [box, ...others] = range.getClientRects();
      // Text that runs both ways has several boxes on one line.
      const more = others.filter(({ top }) => top > box.top + box.height / 2);
      if (more.length) faults.push(`squeezed: ${word}`);
      if (box.left < frame.left - 1 || box.right > frame.right + 1) faults.push(`cut: ${word}`);
      // A line's box is taller than its letters.
      const { left, right, top, bottom, height } = box;
      words.push({ word, left, right, top: top + height / 5, bottom: bottom - height / 5 });
    }
  }
  const piles = screen.id === "game" ? [...screen.querySelectorAll(".pile")] : [];
  const others = piles.map((pile) => ({ word: "a pile", ...pile.getBoundingClientRect().toJSON() }));
  const boxes = [...words, ...others].sort((a, b) => a.top - b.top);
  boxes.forEach((a, at) => {
    for (let b; (b = boxes[++at]) && b.top < a.bottom - 1; ) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const arePiles = others.includes(a) && others.includes(b);
      if (Math.min(across, b.bottom - b.top) > 1 && !arePiles) faults.push(`${a.word} overlaps ${b.word}`);
    }
  });
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  return faults;
};
