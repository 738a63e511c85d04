// Turns every SVG in a folder into a PNG beside it. Usage: rasterise.mjs FOLDER FONT
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const [, , folder, font] = process.argv;
await initWasm(readFileSync(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")));

for (const name of readdirSync(folder)) {
  const path = join(folder, name);
  const picture = new Resvg(readFileSync(path), { font: { fontBuffers: [readFileSync(font)] } });
  writeFileSync(path.replace(/svg$/, "png"), picture.render().asPng());
}
