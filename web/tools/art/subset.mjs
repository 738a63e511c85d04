// Usage: subset.mjs FONT OUTPUT, with the characters to keep on standard input.
import { readFileSync, writeFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import subsetFont from "subset-font";

const [, , font, output] = process.argv;
const options = { targetFormat: "woff2", keepFeatures: ["kern", "lnum"], noHinting: true };
writeFileSync(output, await subsetFont(readFileSync(font), await text(process.stdin), options));
