// Hands the downloaded files to PyScript, and has it run web/app.
const TYPES = { pyodide: "py", micropython: "mpy" };
const PLUGINS = [
  "codemirror",
  "deprecations-manager",
  "donkey",
  "error",
  "py-editor",
  "py-game",
  "py-terminal",
];
const absolute = (url) => new URL(url, location).href;
const fileName = (url) => String(url).split("/").pop().replace(/\.gz$/, "");
const append = (tag, properties) =>
  document.body.appendChild(Object.assign(document.createElement(tag), properties));

// PyScript waits forever on its package cache where IndexedDB is denied. We install no packages,
// so it gets an empty one everywhere.
function standInForIndexedDB() {
  const answer = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => answer([]), clear: () => answer() };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Object.defineProperty(window, "indexedDB", { value: { open: () => answer(database) } });
}

function* untar(buffer) {
  const text = (at, size) => new TextDecoder().decode(buffer.slice(at, at + size)).split("\0")[0];
  for (let at = 0; text(at, 100); ) {
    const size = parseInt(text(at + 124, 12), 8);
    yield [text(at, 100), new Uint8Array(buffer, at + 512, size)];
    at += 512 + Math.ceil(size / 512) * 512;
  }
}

// The runtimes fetch their own files. They are answered from what we already have.
function answerFetches(answers) {
  const original = window.fetch;
  window.fetch = (resource, options) => {
    const answer = answers.get(fileName(resource));
    answers.delete(fileName(resource));
    if (!answers.size) window.fetch = original;
    return answer ? Promise.resolve(answer) : original(resource, options);
  };
}

// When its WebAssembly will not load, Pyodide only logs a warning and waits forever.
function watchNextInstantiation(onError) {
  const original = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...parts) => {
    WebAssembly.instantiateStreaming = original;
    const made = original(...parts);
    made.catch(onError);
    return made;
  };
}

let core;

function loadCore() {
  standInForIndexedDB();
  for (const [name, type] of Object.entries(TYPES)) {
    const config = {
      interpreter: `./${BUILD.runtimes[name]?.interpreter}`,
      plugins: PLUGINS.map((plugin) => `!${plugin}`),
    };
    append(`${type}-config`, { hidden: true, textContent: JSON.stringify(config) });
  }
  return import(absolute(BUILD.pyscript)).then(({ hooks }) => {
    // PyScript compiles its worker hooks with Function(), which the policy forbids.
    for (const set of Object.values(hooks.worker)) set.clear();
    return hooks;
  });
}

export async function runPython(name, responses, onError) {
  const runtime = BUILD.runtimes[name];
  const answers = new Map();
  const archives = [];
  for (const [url, response] of responses) {
    if (url.endsWith(".tar.gz")) archives.push(response.arrayBuffer());
    else if (response instanceof Response) answers.set(fileName(url), response);
  }
  if (runtime.lock) answers.set("pyodide-lock.json", new Response(JSON.stringify(runtime.lock)));
  answerFetches(answers);
  watchNextInstantiation(onError);

  const hooks = await (core ??= loadCore());
  hooks.main.onReady.clear();
  hooks.main.onReady.add(async (wrap) => {
    const { FS } = wrap.interpreter;
    for (const archive of await Promise.all(archives.splice(0))) {
      for (const [path, bytes] of untar(archive)) {
        FS.mkdirTree(`${FS.cwd()}/${path.slice(0, path.lastIndexOf("/"))}`);
        FS.writeFile(path, bytes);
      }
    }
    // PyScript's own `run` would first compile its Python helpers, which the game does not use.
    wrap.run = (code) => {
      try {
        wrap.interpreter.runPython(code);
      } catch (error) {
        onError(error);
      }
    };
  });
  const script = document.createElement("script");
  script.type = TYPES[name];
  script.setAttribute("async", "false");
  script.textContent = `from app.main import start; start("${name}")`;
  document.body.append(script);
}
