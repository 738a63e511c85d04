// Above every limit that Python states, but a backup file's, and below what would hurt it.
const LONGEST_TEXT = 600_000;

/** Outside text, fit to hand to Python. */
export const safe = (text, longest = LONGEST_TEXT) =>
  text.slice(0, longest).replace(/\p{Surrogate}/gu, "\ufffd");
