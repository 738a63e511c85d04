// Prints the name of the voice that speaks on each device. The devices are on standard input.
import { text } from "node:stream/consumers";
import { voice } from "../../web/loader/host/voice.js";

function heard({ page, browser, voices }) {
  let name = null;
  globalThis.document = { documentElement: { lang: page } };
  Object.defineProperty(globalThis, "navigator", { value: { languages: browser }, configurable: true });
  globalThis.SpeechSynthesisUtterance = class {};
  globalThis.speechSynthesis = { getVoices: () => voices, cancel() {}, speak: (said) => (name = said.voice.name) };
  voice.say("7");
  return name;
}

process.stdout.write(JSON.stringify(JSON.parse(await text(process.stdin)).map(heard)));
