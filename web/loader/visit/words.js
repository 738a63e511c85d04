// The page's catalogue, which web/app/words/catalogue.py reads too.
export const catalogue = () => document.getElementById("catalogue").textContent;

const said = new Map();
const fill = (text, value) => text.replace(/%\((\w+)\)s/g, (_match, name) => value(name));

export function _(message, values) {
  const [text] = JSON.parse(catalogue())[message] ?? [message];
  // Isolated, so that a file's name keeps its own order.
  const isolated = (name) => (document.dir === "rtl" ? `\u2068${values[name]}\u2069` : values[name]);
  const words = fill(text, isolated);
  said.set(words, fill(message, (name) => values[name]));
  return words;
}

/** What `_` has made, for the program of a page that embeds the game. */
export const inEnglish = (text) => [...said].reduce((so, [words, english]) => so.replace(words, () => english), text);
