// `minify.mjs css` or `js` minifies its input. `minify.mjs FILE` bundles a script, with its input as BUILD.
import { text } from "node:stream/consumers";
import { buildSync, transformSync } from "esbuild";

// The oldest browsers that can play. web/loader/too-old.js turns the others away.
const OLDEST = ["chrome108", "firefox113", "safari16.4"];

const [, , entry] = process.argv;
const input = await text(process.stdin);
const options = { minify: true, charset: "utf8", target: entry.endsWith("too-old.js") ? "es5" : OLDEST };

// MicroPython's script also runs on Node.js, which a page has no use for. And it refuses a browser by the
// version in its user agent, where Chrome on an iPad claims to be Safari 11. too-old.js asks for features.
const define = { process: "undefined", "globalThis.process": "undefined", "navigator.userAgent": '""' };

process.stdout.write(
  ["css", "js"].includes(entry)
    ? transformSync(input, { ...options, loader: entry, format: "esm", define }).code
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
