import js from "@eslint/js";
import globals from "globals";

const BUILD = "readonly"; // Facts about the site, which web/tools/site/assemble.py builds in.

export default [
  { ignores: [".cache/", ".venv/", "dist/"] },
  js.configs.recommended,
  { files: ["web/{loader,pages}/**/*.js"], languageOptions: { globals: { ...globals.browser, BUILD } } },
  { files: ["web/loader/offline/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["web/tools/bench/*.js", "tests/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
];
