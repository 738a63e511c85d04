// Runs bytecode.py inside Pyodide, since only Pyodide's own Python can compile for it.
// Usage: bytecode.mjs FOLDER, with the job as JSON on standard input.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
const job = JSON.parse(readFileSync(0, "utf8"));
pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
const archive = pyodide.globals.get("standard_library")(pyodide.toPy(job));
writeFileSync(join(process.argv[2], "python_stdlib.zip"), archive.toJs());
