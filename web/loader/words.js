// The page's catalogue, which web/app/words/catalogue.py reads too.
export const catalogue = () => document.getElementById("catalogue").textContent;

export function _(message, values) {
  const [text] = JSON.parse(catalogue())[message] ?? [message];
  return text.replace(/%\((\w+)\)s/g, (_match, name) => values[name]);
}
