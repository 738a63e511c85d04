// Runs a probe on a WebAssembly interpreter, with the site's own files. The job is on stdin.
import { text } from "node:stream/consumers";

const { runtime, files, library, probe, cases } = JSON.parse(await text(process.stdin));
const python =
  runtime === "pyodide"
    ? await (await import("pyodide")).loadPyodide({ stdLibURL: library })
    : await (await import("@micropython/micropython-webassembly-pyscript/micropython.mjs")).loadMicroPython();

for (const [path, source] of Object.entries(files)) {
  python.FS.mkdirTree(`${python.FS.cwd()}/${path.slice(0, path.lastIndexOf("/") + 1)}`);
  python.FS.writeFile(path, Buffer.from(source, "hex"));
}
python.runPython("import sys; sys.path.append('game.zip')");
const { answer } = python.pyimport("probes.answers");
// One call a case, because MicroPython collects its garbage only between calls.
process.stdout.write(JSON.stringify(cases.map((text) => answer(probe, text))));
