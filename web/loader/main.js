// What has to happen before Python, or outside it. This runs in the head, before the first paint.
import { wireDialogs } from "./dialogs.js";
import { guards } from "./guards.js";
import { applyFirstLook, applyLook } from "./look.js";
import { start, startup } from "./start.js";
import { tone } from "./tone.js";
import { address } from "./visit.js";
import { waiting } from "./waiting.js";
import { catalogue } from "./words.js";

const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

// Python's whole view of this file: see web/app/browser/dom.py.
globalThis.clockHost = { ...guards, ...startup, ...waiting, address: () => JSON.stringify(address), applyLook, catalogue, tone };

applyFirstLook();
wireDialogs();
start(parsed);
