// `minify.mjs css` minifies its input. `minify.mjs FILE` bundles a script, with its input as BUILD.
import { text } from "node:stream/consumers";
import { buildSync, transformSync } from "esbuild";

// The oldest browsers that can play. web/loader/too-old.js turns the others away.
const OLDEST = ["chrome108", "firefox113", "safari16.4"];

const [, , entry] = process.argv;
const input = await text(process.stdin);
const options = { minify: true, charset: "utf8", target: entry.endsWith("too-old.js") ? "es5" : OLDEST };

process.stdout.write(
  entry === "css"
    ? transformSync(input, { ...options, loader: "css" }).code
    : buildSync({
        ...options,
        entryPoints: [entry],
        bundle: true,
        format: entry.endsWith("-entry.js") ? "esm" : "iife",
        external: ["./pyodide.js", "./pyodide.asm.js"],
        define: { BUILD: input },
        write: false,
      }).outputFiles[0].text,
);
