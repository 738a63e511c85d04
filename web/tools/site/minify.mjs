// `minify.mjs css` minifies its input. `minify.mjs FILE` bundles a script, with its input as BUILD.
import { text } from "node:stream/consumers";
import { buildSync, transformSync } from "esbuild";

const [, , entry] = process.argv;
const input = await text(process.stdin);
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
