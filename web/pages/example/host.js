const frame = document.getElementById("game");
const commands = document.getElementById("commands");
const events = document.getElementById("events");

// Listen first, then load the frame, so that "ready" cannot be missed.
addEventListener("message", ({ source, data }) => {
  if (source !== frame.contentWindow || data?.protocol !== "clock-solitaire") return;
  if (data.type === "ready") commands.disabled = false;
  const line = document.createElement("li");
  line.textContent = JSON.stringify(data);
  events.prepend(line);
});

commands.addEventListener("click", ({ target }) => {
  if (!target.dataset.command) return;
  const command = { protocol: "clock-solitaire", version: 1, ...JSON.parse(target.dataset.command) };
  // A sandboxed frame has no origin to name.
  frame.contentWindow.postMessage(command, "*");
});

// This page's own parameters go to the game, for trying them out.
const parameters = new URLSearchParams(location.search);
parameters.set("embed", "1");
if (!parameters.has("runtime")) parameters.set("runtime", "micropython");

// A fully sandboxed frame needs two things of the game's host. Without them it keeps its origin.
fetch("../index.html").then(async (game) => {
  const allowsAnyOrigin = game.headers.get("Access-Control-Allow-Origin") === "*";
  const wasBuiltForThisOrigin = (await game.text()).includes(`'self' ${location.origin} `);
  if (!allowsAnyOrigin || !wasBuiltForThisOrigin) frame.sandbox.add("allow-same-origin");
  frame.src = `../index.html?${parameters}`;
});
