// Runs a function of bytecode.py inside Pyodide, since only its own Python can compile for it.
// Usage: bytecode.mjs FUNCTION FOLDER, with its argument as JSON on standard input.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const [, , name, folder] = process.argv;
// A fixed seed, so that the same sources give the same bytes.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
const argument = pyodide.toPy(JSON.parse(await text(process.stdin)));

for (const [path, bytes] of Object.entries(pyodide.globals.get(name)(argument).toJs())) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), bytes);
}
