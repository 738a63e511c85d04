// What has to happen before Python, or outside it. This is in the page's head, so that it runs
// before the first paint and cannot arrive late.
import { dialogs, wireDialogs } from "./dialogs.js";
import { ignoreSecondTaps } from "./double-taps.js";
import { allowsAnyOrigin } from "./download.js";
import { games } from "./games.js";
import { guards } from "./guards.js";
import { applyFirstLook, applyLook } from "./look.js";
import { start, startup } from "./start.js";
import { hush, tone } from "./tone.js";
import { address } from "./visit.js";
import { wasTapped } from "./waiting.js";
import { catalogue } from "./words.js";

// Python's whole view of the loader: see web/app/browser/dom.py.
globalThis.clockHost = {
  ...guards,
  ...startup,
  ...dialogs,
  ...games,
  address: () => JSON.stringify(address),
  // A sandboxed frame needs this header, and in WebKit also a policy that names the origin.
  maySandbox: () => allowsAnyOrigin() && document.querySelector("[http-equiv]").content.includes(` ${location.origin}`),
  applyLook,
  catalogue,
  hush,
  tone,
  wasTapped,
};

applyFirstLook();
ignoreSecondTaps();
wireDialogs();
start();
