// All that leans on the insides of PyScript and the interpreters. Check it at every upgrade:
// tests/page/test_workarounds.py has a test for each.

/** PyScript waits forever on its package cache where IndexedDB is denied. We install no packages. */
export function standInForIndexedDB() {
  const answer = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => answer([]), clear: () => answer() };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Object.defineProperty(window, "indexedDB", { value: { open: () => answer(database) } });
}

/** PyScript compiles its worker hooks with Function(), which the policy forbids. We use no worker. */
export function clearWorkerHooks(hooks) {
  for (const set of Object.values(hooks.worker)) set.clear();
}

/**
 * PyScript and the interpreters fetch their files one after another, and show no progress or
 * failure. So the loader fetches them all first, and their own requests are answered from those.
 */
export function answerFetches(answers) {
  const original = window.fetch;
  window.fetch = (resource, options) => {
    const name = [...answers.keys()].find((end) => String(resource).endsWith(end));
    const answer = answers.get(name);
    answers.delete(name);
    if (!answers.size) window.fetch = original;
    return answer ? Promise.resolve(answer) : original(resource, options);
  };
}

/** When its WebAssembly will not load, Pyodide only logs a warning and waits forever. */
export function watchNextInstantiation(onError) {
  const original = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...parts) => {
    WebAssembly.instantiateStreaming = original;
    const made = original(...parts);
    made.catch(onError);
    return made;
  };
}

/** Each import has Emscripten throw for every name that is not a file, and their stacks slow the start. */
export function shortenStacks() {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 1;
  return () => (Error.stackTraceLimit = stackTraceLimit);
}
