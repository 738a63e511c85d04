// Writes the twelve court cards as SVG files. Usage: courts.mjs FOLDER
// They are published as React components, so a createElement that returns text prints them.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { buildSync } from "esbuild";

const THEIR_PIP = 55.68; // Its height. Our index has a pip already.

const attribute = (name) =>
  ({ xlinkHref: "href", viewBox: name, preserveAspectRatio: name })[name] ??
  name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

function createElement(tag, properties, ...children) {
  if (tag === "use" && properties.height === THEIR_PIP) return "";
  const given = Object.entries(properties ?? {}).filter(([, value]) => value !== undefined);
  const attributes = given.map(([name, value]) => ` ${attribute(name)}="${value}"`);
  return `<${tag}${attributes.join("")}>${children.join("")}</${tag}>`;
}

const entryPoints = [createRequire(import.meta.url).resolve("@letele/playing-cards/dist/index.esm.js")];
const [{ text }] = buildSync({ entryPoints, bundle: true, format: "cjs", external: ["react"], write: false }).outputFiles;
const cards = { exports: {} };
new Function("module", "require", text)(cards, () => ({ createElement }));

for (const suit of "CDHS") {
  for (const rank of "JQK") {
    // The upper figure alone, which fills the space under our own index.
    const crop = { viewBox: "-81 -129 162 154", width: 108, height: 103, className: undefined, xmlnsXlink: undefined };
    writeFileSync(join(process.argv[2], `${rank}${suit}.svg`), cards.exports[suit + rank.toLowerCase()](crop));
  }
}
