// The pack of the games with choices: their code, words and styles, fetched when Python asks.
import { guards } from "./guards.js";
import { hasWorker } from "./offline.js";
import { readPack } from "./packs.js";
import { embedded } from "./visit.js";
import { inEnglish } from "./words.js";

let answer;
let answered;

async function deliver() {
  const { markup, problem = "", ...python } = await readPack("patience").catch(({ message }) => ({ problem: message }));
  if (markup) document.head.insertAdjacentHTML("beforeend", markup);
  if (problem && embedded) guards.tellParent(JSON.stringify({ type: "error", message: inEnglish(problem) }));
  answer(JSON.stringify(python), problem);
}

export const hasChoices = (id) => BUILD.patiences.includes(id);

/** So that a game which is likely to start arrives with the runtime. */
export const prefetchGames = () => readPack("patience").catch(() => {});

/** Into memory: an update empties the cache under this page, and by then the host has a newer pack. */
export const holdKeptGames = () => hasWorker() && readPack("patience");

/** Settles once Python has had its answer, if it has asked. */
export const gamesAnswered = () => answered;

export const games = {
  onGames: (listener) => void (answer = listener),
  fetchGames: () => void (answered = deliver().catch(reportError)),
};
