// The code, layout and styles of a game with choices, fetched when Python asks for them.
import { download } from "./download.js";
import { guards } from "./guards.js";
import { embedded } from "./visit.js";
import { inEnglish } from "./words.js";

let answer;
let answered = Promise.resolve();
let styled = false;

async function read(ids) {
  const request = new AbortController();
  const files = ids.flatMap((id) => BUILD.games[id]).map((index) => BUILD.packs[index]);
  const responses = await download(files, request.signal).finally(() => request.abort());
  // Copies, since the part that all the games share is read for each.
  const texts = await Promise.all([...responses].map(async ([name, response]) => [name, await response.clone().text()]));
  return Object.fromEntries(texts);
}

async function deliver(ids) {
  const { styles, problem = "", ...python } = await read(ids).catch(({ message }) => ({ problem: message }));
  if (styles && !styled) styled = document.head.appendChild(Object.assign(document.createElement("style"), { textContent: styles }));
  if (problem && embedded) guards.tellParent(JSON.stringify({ type: "error", message: inEnglish(problem) }));
  answer(JSON.stringify(python), problem);
}

export const hasChoices = (id) => Object.hasOwn(BUILD.games, id);

/** So that the game which is likely to start arrives with the runtime. */
export const prefetchGame = (id) => read([id]).catch(() => {});

/** Settles once Python has had an answer to all that it asked for. */
export async function gamesAnswered() {
  for (let last; last !== answered; ) await (last = answered);
}

export const games = {
  onGames: (listener) => void (answer = listener),
  fetchGames: (json) => void (answered = answered.then(() => deliver(JSON.parse(json))).catch(reportError)),
};
