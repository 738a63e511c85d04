// `minify.mjs css` minifies its input. `minify.mjs FILE` bundles a script, with its input as BUILD.
import { readFileSync } from "node:fs";
import { buildSync, transformSync } from "esbuild";

const [, , entry] = process.argv;
const input = readFileSync(0, "utf8");
const options = { minify: true, charset: "utf8" };

process.stdout.write(
  entry === "css"
    ? transformSync(input, { ...options, loader: "css" }).code
    : buildSync({
        ...options,
        entryPoints: [entry],
        bundle: true,
        format: "iife",
        define: { BUILD: input },
        write: false,
      }).outputFiles[0].text,
);
