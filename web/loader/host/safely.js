// MicroPython cannot catch a JavaScript error, so nothing that Python calls may throw.

// Longer than any limit that Python states, except a backup file's, so Python still reports the excess.
const LONGEST_TEXT = 600_000;

/** Outside text, fit to hand to Python. */
export const safe = (text, longest = LONGEST_TEXT) =>
  text.slice(0, longest).replace(/\p{Surrogate}/gu, "\ufffd");

export function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

export const succeeds = (action) => attempt(() => (action(), true), false);
