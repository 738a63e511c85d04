// Configures PyScript, and has it run the page's Python.
import { fromRoot } from "../visit/site.js";
import { answerFetches, clearWorkerHooks, shortenStacks, standInForIndexedDB, watchNextInstantiation } from "./workarounds.js";

const SCRIPTS = {
  pyodide: { type: "py", prelude: "import sys; sys.path.insert(0, 'game.zip')" },
  micropython: { type: "mpy", prelude: "" },
};
const PLUGINS = ["codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"];

let core;
let ourPython;

// PyScript reads its configurations once, as it loads, so both go in: either may have to run.
async function loadCore() {
  for (const [name, { type }] of Object.entries(SCRIPTS)) {
    // One that this build lacks still needs its plugins turned off.
    const { interpreter } = BUILD.runtimes[name] ?? {};
    const config = document.createElement(`${type}-config`);
    config.hidden = true;
    config.textContent = JSON.stringify({
      interpreter: fromRoot(interpreter),
      plugins: PLUGINS.map((plugin) => `!${plugin}`),
    });
    document.body.append(config);
  }
  standInForIndexedDB();
  const { hooks } = await import(fromRoot(BUILD.pyscript));
  clearWorkerHooks(hooks);
  hooks.main.onReady.add(({ interpreter }) => writeFiles(interpreter.FS, ourPython));
}

/** The archive is a line of JSON with each file's path and size, and then the files. */
function writeFiles(disk, archive) {
  let at = archive.indexOf(10) + 1;
  for (const [path, size] of Object.entries(JSON.parse(new TextDecoder().decode(archive.subarray(0, at))))) {
    disk.mkdirTree(`${disk.cwd()}/${path.slice(0, path.lastIndexOf("/") + 1)}`);
    disk.writeFile(path, archive.subarray(at, (at += size)));
  }
}

/** Settles when the script has run, which PyScript also reports after an exception. */
export async function runPython(name, responses) {
  const { type, prelude } = SCRIPTS[name];
  const archive = [...responses.keys()].find((file) => file.endsWith(".files"));
  ourPython = new Uint8Array(await responses.get(archive).arrayBuffer());
  responses.delete(archive);
  answerFetches(responses);
  await (core ??= loadCore());
  const script = document.createElement("script");
  script.type = type;
  script.setAttribute("async", "false");
  script.textContent = `${prelude}\nfrom ${BUILD.entry} import start\nstart("${name}")`;
  return new Promise((resolve, reject) => {
    watchNextInstantiation(reject);
    script.addEventListener(`${type}:done`, resolve);
    document.body.append(script);
  }).finally(shortenStacks());
}
