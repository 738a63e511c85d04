// What PyScript loads as Pyodide. Left alone, Pyodide would ask for a .mjs file, for which many
// servers have no type, and for a long list of packages.
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide as load } from "./pyodide.js";

export { version } from "./pyodide.js";

export const loadPyodide = (options) => load({ ...options, createPyodideModule, lockFileContents: BUILD.lock });
