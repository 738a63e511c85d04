// The code, layout and styles of a game with choices, fetched when Python asks for them.
import { guards } from "./guards.js";
import { hasWorker } from "./offline.js";
import { packOf, readPacks } from "./packs.js";
import { embedded } from "./visit.js";
import { inEnglish } from "./words.js";

let answer;
let answered = Promise.resolve();
let styled = false;

const read = (ids) => readPacks([packOf("patience"), ...ids.map((id) => BUILD.games[id])]);

async function deliver(ids) {
  const { markup, problem = "", ...python } = await read(ids).catch(({ message }) => ({ problem: message }));
  if (markup && !styled) document.head.insertAdjacentHTML("beforeend", markup);
  styled ||= !problem;
  if (problem && embedded) guards.tellParent(JSON.stringify({ type: "error", message: inEnglish(problem) }));
  answer(JSON.stringify(python), problem);
}

export const hasChoices = (id) => Object.hasOwn(BUILD.games, id);

/** So that the game which is likely to start arrives with the runtime. */
export const prefetchGame = (id) => read([id]).catch(() => {});

/** An update empties the cache under this page, and by then the host has no more of its games. */
export const holdKeptGames = () => hasWorker() && read(Object.keys(BUILD.games));

/** Settles once Python has had an answer to all that it asked for. */
export async function gamesAnswered() {
  for (let last; last !== answered; ) await (last = answered);
}

export const games = {
  onGames: (listener) => void (answer = listener),
  fetchGames: (json) => void (answered = answered.then(() => deliver(JSON.parse(json))).catch(reportError)),
};
