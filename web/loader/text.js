// Far above every limit that Python states, and far below what would hurt it.
export const LONGEST_TEXT = 500_000;

/** Outside text, fit to hand to Python. */
export const safe = (text, longest = LONGEST_TEXT) =>
  text.slice(0, longest).replace(/\p{Surrogate}/gu, "\ufffd");
